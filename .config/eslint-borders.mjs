import globals from 'globals';
import { layers } from './eslint-layers.mjs';

const noLiveBinding = {
  selector: 'ExportNamedDeclaration > VariableDeclaration[kind!="const"]',
  message: 'A chunk of dist/cdn/ reads what it imports only once.',
};

const impureGlobals = [...Object.keys(globals.browser), 'Date', 'globalThis', 'process'].filter(
  (name) => !['crypto', 'structuredClone'].includes(name),
);
const inexactMath =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh hypot pow exp expm1 log log2 log10 log1p cbrt';
const sameEverywhere = 'A model must give the same game in every engine.';

/** The borders between the layers, and what keeps a model deterministic. */
export const borders = [
  { plugins: { borders: { rules: { layers } } }, rules: { 'borders/layers': 'error' } },
  {
    files: ['{channels,kit,online,components}/**'],
    rules: {
      'no-restricted-syntax': ['error', noLiveBinding],
      'no-restricted-imports': [
        'error',
        {
          name: 'lit/directives/style-map.js',
          message: 'A strict policy blocks it. Use inlineStyle.',
        },
      ],
    },
  },
  {
    files: ['models/**', 'kit/rules/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...impureGlobals.map((name) => ({ name, message: 'A model has no DOM and no clock.' })),
      ],
      'no-restricted-properties': [
        'error',
        ...inexactMath
          .split(' ')
          .map((property) => ({ object: 'Math', property, message: sameEverywhere })),
      ],
      'no-restricted-syntax': [
        'error',
        noLiveBinding,
        { selector: '[operator="**"], [operator="**="]', message: sameEverywhere },
      ],
    },
  },
];
