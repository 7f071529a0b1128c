// Types for the frameworks' templates. They point at the elements' classes and the DOM's event
// map, so no type is written twice.
import { games } from './project.mjs';

const HEADER = '// Generated from custom-elements.json.';

const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase());
function eventType(name, tagName) {
  const [game] = tagName.split('-');
  return name === 'game-over' && games.includes(game)
    ? `CustomEvent<GameOver<'${game}'>>`
    : `HTMLElementEventMap['${name}']`;
}

const imports = (elements) =>
  elements.map(
    ({ name, path }) => `import type { ${name} } from '${path.replace(/^dist/, '..')}';`,
  );

/** A type with an element's properties, its attributes, and a listener for each of its events. */
function props(element, listenerName) {
  const { name: className, members, attributes = [], events = [] } = element;
  const fields = members.filter(({ kind, readonly }) => kind === 'field' && !readonly);
  const entries = [
    ...fields.map((field) => [field.name, `${className}['${field.name}']`, field.description]),
    ...attributes
      .filter(({ name }) => !fields.some((field) => field.name === name))
      .map(({ name, fieldName, description }) => [
        name,
        fieldName ? `${className}['${fieldName}']` : 'string | boolean',
        description,
      ]),
    ...events.map(({ name, description }) => [
      listenerName(name),
      `((event: ${eventType(name, element.tagName)}) => void)`,
      description,
    ]),
  ];
  return [
    `interface ${className}Props {`,
    ...entries.flatMap(([name, type, description]) => [
      ...(description ? [`  /** ${description.replace(/\s+/g, ' ')} */`] : []),
      `  '${name}'?: ${type} | undefined;`,
    ]),
    '}',
  ];
}

const FRAMEWORKS = {
  react: {
    header: "import type { DetailedHTMLProps, HTMLAttributes } from 'react';",
    listenerName: (event) => `on${event}`,
    opening: "declare module 'react' { namespace JSX { interface IntrinsicElements {",
    tagType: (name) => `DetailedHTMLProps<HTMLAttributes<${name}>, ${name}> & ${name}Props`,
    closing: '} } }',
  },
  vue: {
    header: "import type { HTMLAttributes, PublicProps } from 'vue';",
    listenerName: (event) => `on${pascalCase(event)}`,
    opening: "declare module 'vue' { interface GlobalComponents {",
    tagType: (name) =>
      `new () => ${name} & { $props: HTMLAttributes & PublicProps & ${name}Props }`,
    closing: '} }',
  },
  svelte: {
    header: "import type { HTMLAttributes } from 'svelte/elements';",
    listenerName: (event) => `on${event}`,
    opening: "declare module 'svelte/elements' { interface SvelteHTMLElements {",
    tagType: (name) => `HTMLAttributes<${name}> & ${name}Props`,
    closing: '} }',
  },
};

/** The text of a declaration file for each framework, by the framework's name. */
export const createTemplateTypes = (elements) =>
  Object.entries(FRAMEWORKS).map(
    ([framework, { header, listenerName, opening, tagType, closing }]) => {
      const lines = [
        HEADER,
        header,
        "import type { GameOver } from '../channels/index.js';",
        ...imports(elements),
        ...elements.flatMap((element) => props(element, listenerName)),
        opening,
        ...elements.map(({ tagName, name }) => `  '${tagName}': ${tagType(name)};`),
        closing,
        // Without this, a declaration file exports all that it declares.
        'export {};\n',
      ];
      return [framework, lines.join('\n')];
    },
  );
