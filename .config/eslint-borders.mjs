import { readdirSync } from 'node:fs';
import globals from 'globals';

const games = readdirSync(new URL('../models', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && entry.name !== 'shared')
  .map((entry) => entry.name);

const noModels = { regex: '(^|/)models/', message: 'Only a <…-model> element imports models/.' };
const noViews = { regex: '(^|/)components/', message: 'Only components/ knows of components/.' };
const noLit = { regex: '^@?lit', message: 'Lit belongs in components/.' };
const noConnect = {
  regex: '(^|/)channels/(connect|index)\\.js$',
  message: 'Only a <…-model> element runs a model.',
};
const noIndex = {
  regex: '(^|/)models/index\\.js$',
  message: 'That is every game. Import the one that this element runs.',
};
const noDynamicImport = {
  selector: 'ImportExpression',
  message: 'A standalone file cannot load more, and the borders see only static imports.',
};
const noGames = (names) => ({
  regex: `(^|/)(${names.join('|')})(/|\\.js$)`,
  message: 'No game imports another, and shared code imports none.',
});

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

const impureGlobals = [...Object.keys(globals.browser), 'Date', 'globalThis', 'process'].filter(
  (name) => !['crypto', 'structuredClone'].includes(name),
);
const inexactMath =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh asinh acosh atanh hypot pow exp expm1 log log2 log10 log1p cbrt';
const sameEverywhere = 'A model must give the same game in every engine.';

/** The borders between the three layers, and between the games. */
export const borders = [
  forbid('channels/**', noModels, noViews, noLit),
  forbid('models/**', noViews, noLit),
  forbid('models/shared/**', noViews, noLit, noGames(games)),
  forbid('components/**', noModels),
  forbid('components/shared/**', noModels, noGames(games)),
  ...games.flatMap((game) => {
    const noOthers = noGames(games.filter((other) => other !== game));
    return [
      forbid(`channels/${game}.ts`, noModels, noViews, noLit, noOthers),
      forbid(`models/${game}/**`, noViews, noLit, noConnect, noOthers),
      forbid(`components/${game}/**`, noModels, noConnect, noOthers),
      forbid(`components/${game}/${game}-model.ts`, noOthers, noIndex),
    ];
  }),
  {
    files: ['{channels,components}/**'],
    rules: { 'no-restricted-syntax': ['error', noDynamicImport] },
  },
  {
    files: ['models/**'],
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
        noDynamicImport,
        { selector: '[operator="**"], [operator="**="]', message: sameEverywhere },
      ],
    },
  },
];
