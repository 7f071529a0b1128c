// Each of these reads an option that came as text, from an attribute or a framework's template.
// What they cannot make sense of they leave as it is, for the model to refuse by name.

/** Forgives case and spaces: `House 3` is `house-3`. */
export const asKeyword = (value: unknown) =>
  typeof value === 'string'
    ? value
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+|(?<=[a-z])(?=\d)/g, '-')
    : value;

export const asNumber = (value: unknown) =>
  typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

/** Present is true; so is `"true"`. Frameworks write `"false"`, and that is false. */
export function asFlag(value: unknown) {
  const keyword = asKeyword(value);
  return keyword === '' || keyword === 'true' || (keyword === 'false' ? false : value);
}

export const kebabCase = (name: string) =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
