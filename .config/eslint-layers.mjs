import { posix, relative } from 'node:path';
import { games, root } from '../scripts/lib/project.mjs';

const LIT = '@?lit';

/** A game's own channel files: `channels/uno.ts`, `channels/uno-house.ts`. */
const gameLayers = (game) => [
  [`models/${game}/`, [`models/${game}/`, `channels/${game}\\b`, 'kit/rules\\.js', 'valibot']],
  [
    `components/${game}/${game}-model.ts`,
    [`(components|models)/${game}/`, `channels/${game}\\b`, 'kit/[a-z]+\\.js', LIT],
  ],
  [
    `components/${game}/`,
    [`components/${game}/`, `channels/${game}\\b`, 'kit/(elements|cards)\\.js', LIT],
  ],
];

const PROTOCOL = `channels/(?!index|(${games.join('|')})\\b)`;

/** The half of the kit that needs no DOM. */
const ENGINE = 'kit/(rules|match|storage)\\b';

/** Who may import what. A file belongs to the first layer that its path starts with. */
const LAYERS = [
  ...games.flatMap(gameLayers),
  // An entry point gathers what is public, and `connect` has always been in this one.
  ['channels/index.ts', ['channels/', 'kit/(match|storage)/']],
  ['channels/', ['channels/(?!index)']],
  ['models/', ['models/', 'channels/(?!index)', ENGINE, 'valibot']],
  ['kit/rules', [ENGINE, PROTOCOL, 'valibot']],
  ['kit/match/', [ENGINE, 'kit/bots/', PROTOCOL, 'valibot']],
  ['kit/real-time/', [ENGINE, 'kit/real-time/', PROTOCOL, 'devalue']],
  ['kit/bots', [ENGINE, 'kit/bots/', PROTOCOL]],
  ['kit/testing', [ENGINE, 'kit/(bots|testing)/', PROTOCOL, 'valibot']],
  ['kit/storage/', [ENGINE, PROTOCOL, 'valibot']],
  ['kit/', ['kit/', PROTOCOL, LIT]],
  ['online/built-in-games.ts', ['kit/rules/', 'models/']],
  ['online/', ['online/', 'kit/(rules|match|real-time)/', PROTOCOL, 'ws$']],
  [
    'components/online/',
    ['components/online/', 'kit/', 'online/', PROTOCOL, LIT, 'lean-qr', 'valibot'],
  ],
  // Shared code names our games only in the two files of this name, so that they need no other script.
  ['components/replay/built-in-games.ts', ['kit/', 'models/']],
  ['components/replay/', ['components/replay/', 'kit/', PROTOCOL, LIT, 'valibot']],
  ['components/workbench/', ['components/workbench/', 'kit/', PROTOCOL, LIT, 'valibot']],
  // Every page waits for the loader, so it holds no library.
  ['components/loader/', ['components/loader/', 'kit/elements/(page-loader|load-failure)']],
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
