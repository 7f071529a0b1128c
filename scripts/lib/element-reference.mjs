import { format } from 'prettier';
import { elementsOf } from './elements.mjs';
import { games, packageJson, standalones } from './project.mjs';

const cell = (text = '') => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
const code = (text) => (text ? `\`${text}\`` : '');
const typeOf = ({ type }) => code(type?.text.replace(/ \| (null|undefined)\b/g, ''));

/** A table without its empty columns, or nothing without rows. */
function table(headings, rows) {
  if (!rows.length) return [];
  const used = [...headings.keys()].filter((column) => rows.some((row) => row[column]));
  const line = (row) => `| ${used.map((column) => cell(row[column])).join(' | ')} |`;
  return [[headings, headings.map(() => '---'), ...rows].map(line).join('\n')];
}

const cssTable = (properties) =>
  table(
    ['CSS property', 'default', 'description'],
    properties.map((item) => [code(item.name), code(item.default), item.description]),
  );

function describeElement(element, sharedProperties) {
  const { members, attributes = [], events = [], slots = [], cssParts = [] } = element;
  const fields = members.filter(({ kind }) => kind === 'field');
  const methods = members.filter(({ kind }) => kind === 'method');
  const attributeOf = (field) => attributes.find(({ fieldName }) => fieldName === field.name);
  const named = (heading, items, label = code) =>
    table(
      [heading, 'description'],
      items.map(({ name, description }) => [label(name), description]),
    );
  const isShared = ({ name }) => sharedProperties.some((shared) => shared.name === name);
  return [
    `## \`<${element.tagName}>\``,
    element.description || element.summary,
    ...table(
      ['attribute', 'property', 'type', 'description'],
      [
        ...fields.map((field) => [
          ...[attributeOf(field)?.name, field.name].map(code),
          typeOf(field),
          field.description,
        ]),
        ...attributes
          .filter(({ fieldName }) => !fields.some(({ name }) => name === fieldName))
          .map((item) => [code(item.name), '', typeOf(item), item.description]),
      ],
    ),
    ...named('method', methods, (name) => code(`${name}()`)),
    ...table(
      ['event', 'type', 'description'],
      events.map((event) => [code(event.name), typeOf(event), event.description]),
    ),
    ...named('slot', slots, (name) => code(name) || '(default)'),
    ...named('part', cssParts),
    ...cssTable((element.cssProperties ?? []).filter((property) => !isShared(property))),
  ];
}

/** `docs/elements.md`. */
export function createElementReference(elements) {
  const views = games
    .flatMap((game) => elementsOf(game, elements))
    .filter(({ cssParts = [] }) => cssParts.some(({ name }) => name === 'stage'));
  const sharedProperties = (views[0].cssProperties ?? []).filter(({ name }) =>
    views.every((view) => view.cssProperties?.some((property) => property.name === name)),
  );
  const links = (name) =>
    elementsOf(name, elements).map(({ tagName }) => `[\`<${tagName}>\`](#${tagName})`);
  const blocks = [
    '# Element reference',
    "<!-- `npm run api` writes this page from the elements' JSDoc. -->",
    ...table(
      ['import', 'defines'],
      standalones
        .filter(({ name }) => name)
        .map(({ name, specifier }) => [code(specifier), links(name).join(', ')]),
    ),
    ...elements.flatMap((element) =>
      describeElement(element, views.includes(element) ? sharedProperties : []),
    ),
    ...(sharedProperties.length ? ['## CSS properties of every view'] : []),
    ...cssTable(sharedProperties),
  ];
  return format(blocks.filter(Boolean).join('\n\n'), {
    ...packageJson.prettier,
    parser: 'markdown',
  });
}
