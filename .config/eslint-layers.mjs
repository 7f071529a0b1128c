import { posix, relative } from 'node:path';
import { games, root } from '../scripts/lib/project.mjs';

const LIT = '@?lit';

/** A game's own channel files: `channels/uno.ts`, `channels/uno-house.ts`. */
const gameLayers = (game) => [
  [`models/${game}/`, [`models/${game}/`, `channels/${game}\\b`, 'kit/rules', 'valibot']],
  [
    `components/${game}/${game}-model.ts`,
    [`(components|models)/${game}/`, `channels/${game}\\b`, 'kit/', LIT],
  ],
  [`components/${game}/`, [`components/${game}/`, `channels/${game}\\b`, 'kit/elements', LIT]],
];

const PROTOCOL = `channels/(?!index|(${games.join('|')})\\b)`;

/** Who may import what. A file belongs to the first layer that its path starts with. */
const LAYERS = [
  ...games.flatMap(gameLayers),
  // An entry point gathers what is public, and `connect` has always been in this one.
  ['channels/index.ts', ['channels/', 'runtime/']],
  ['channels/', ['channels/(?!index)']],
  ['runtime/', ['runtime/', PROTOCOL, 'valibot']],
  ['models/shared/', ['models/shared/', PROTOCOL, 'valibot']],
  ['models/', ['models/', 'channels/(?!index)', 'valibot']],
  ['kit/rules.ts', ['models/shared/', PROTOCOL]],
  ['kit/', ['kit/', 'components/shared/', PROTOCOL]],
  ['online/', ['online/', 'runtime/task-queue', PROTOCOL, '@colyseus/sdk']],
  ['components/shared/', ['components/shared/', 'runtime/', PROTOCOL, LIT]],
  [
    'components/online/',
    ['components/(online|shared)/', 'kit/elements', 'online/', PROTOCOL, LIT, 'lean-qr', 'valibot'],
  ],
  // A replay is played through a model.
  [
    'components/replay/',
    ['components/(replay|shared)/', '(kit|channels|runtime|models)/', LIT, 'valibot'],
  ],
  ['components/', ['components/']],
  ['server/src/', [`(?!components/|kit/(index|elements)|${LIT})`]],
];

const fromRoot = (path) => relative(root, path).replaceAll('\\', '/');

/** An ESLint rule. `no-restricted-imports` sees only the text of an import, not where it leads. */
export const layers = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const file = fromRoot(context.filename);
    const [layer, allowed] = LAYERS.find(([start]) => file.startsWith(start)) ?? [];
    if (!layer) return {};

    function check({ source }) {
      if (typeof source?.value !== 'string') return;
      const { value } = source;
      const target = value.startsWith('.') ? posix.join(posix.dirname(file), value) : value;
      if (allowed.some((start) => new RegExp(`^${start}`).test(target))) return;
      context.report({
        node: source,
        message: `${layer} may not import ${target}. The layers are in .config/eslint-layers.mjs.`,
      });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
    };
  },
};
