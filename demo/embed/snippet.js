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

const isEmpty = (object) => Object.keys(object).length === 0;

export const stringsFile = (language) => `strings-${language}.js`;

/** The HTML for a visitor's choices. */
export function writeSnippet({ game, modelAttributes, viewAttributes, tokens, theme, language }) {
  const { view, size } = GAMES[game];
  const model = `${game}-model`;
  const viewLine = `${openingTag(view, viewAttributes)}</${view}>`;
  const colors = Object.entries(tokens).map(([token, color]) => `${token}: ${color};`);
  const head = [
    `<script src="${game}.js" defer></script>`,
    ...(theme ? [`<link rel="stylesheet" href="${theme}.css">`] : []),
    '<style>',
    ...(isEmpty(tokens) ? [] : rule(view, colors)),
    ...rule(`${view}:not(:defined)`, ['display: block;', 'max-width: 100%;', ...size]),
    '</style>',
  ];
  const body = isEmpty(modelAttributes)
    ? [viewLine]
    : [openingTag(model, modelAttributes), `  ${viewLine}`, `</${model}>`];
  const words = [
    `<script src="${stringsFile(language)}"></script>`,
    '<script>',
    `  document.querySelector('${view}').strings = arcadeStrings.${game};`,
    '</script>',
  ];
  return [head, body, ...(language ? [words] : [])].map((lines) => lines.join('\n')).join('\n\n');
}
