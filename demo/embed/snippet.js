import { GAMES } from './games.js';

/** Also all that is not ASCII, since the page that gets the snippet may declare no charset. */
const escape = (text) =>
  text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);

const openingTag = (tag, attributes) =>
  `<${[
    tag,
    ...Object.entries(attributes).map(([name, value]) =>
      value ? `${name}="${escape(value)}"` : name,
    ),
  ].join(' ')}>`;

const rule = (selector, lines) => [`  ${selector} {`, ...lines.map((line) => `    ${line}`), '  }'];

/** A name that only a snippet with the same `choices` has, so that several can share a page. */
function nameFor(game, choices) {
  let hash = 0;
  for (const character of JSON.stringify(choices)) {
    hash = (Math.imul(hash, 31) + character.codePointAt(0)) >>> 0;
  }
  return `${game}-${hash.toString(36)}`;
}

/** Uno's menu offers any match in its storage slot, so each set of rules needs a slot of its own. */
function withSlot(game, attributes) {
  const options = Object.entries(attributes).filter(([name]) => name !== 'class');
  return game === 'uno' && options.length
    ? { storage: nameFor(game, options), ...attributes }
    : attributes;
}

export const stringsFile = (language) => `strings-${language}.js`;

/** The HTML for a visitor's choices. */
export function writeSnippet(choices) {
  const { game, viewAttributes, styles, theme, language } = choices;
  const { view, size } = GAMES[game];
  const model = `${game}-model`;
  const modelAttributes = withSlot(game, choices.modelAttributes);
  const name = nameFor(game, [styles, language]);
  const viewLine = `${openingTag(view, { class: name, ...viewAttributes })}</${view}>`;
  const declarations = Object.entries(styles).map(([property, value]) => `${property}: ${value};`);
  const head = [
    `<script src="${game}.js" defer></script>`,
    ...(theme ? [`<link rel="stylesheet" href="${theme}.css">`] : []),
    '<style>',
    ...rule(`.${name}`, declarations),
    ...rule(`.${name}:not(:defined)`, [
      'display: block;',
      'max-width: 100%;',
      ...(styles.width ? [] : size),
    ]),
    '</style>',
  ];
  const body = Object.keys(modelAttributes).length
    ? [openingTag(model, modelAttributes), `  ${viewLine}`, `</${model}>`]
    : [viewLine];
  const words = [
    `<script src="${stringsFile(language)}"></script>`,
    '<script>',
    `  for (const view of document.querySelectorAll('.${name}')) {`,
    `    view.strings = arcadeStrings.${game};`,
    '  }',
    '</script>',
  ];
  return [head, body, ...(language ? [words] : [])].map((lines) => lines.join('\n')).join('\n\n');
}
