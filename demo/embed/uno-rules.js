/** What `<uno-rules>` always names, and a model assumes. */
const USUAL = { rules: 'classic', swapCards: 1, target: 500 };

const kebabCase = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The options from `<uno-rules>` as attributes of `<uno-model>`. */
export const rulesAttributes = (options) =>
  Object.fromEntries(
    Object.entries(options ?? {})
      .filter(([name, value]) => value !== USUAL[name])
      .map(([name, value]) => [kebabCase(name), value === true ? '' : `${value}`]),
  );
