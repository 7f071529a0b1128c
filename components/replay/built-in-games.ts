import { defineLeanGame } from '../../kit/rules/define-lean-game.js';
import type { AnyDefinition } from '../../kit/rules/definition.js';

interface BuiltInGame {
  readonly view: string;
  /** For a game with these options. */
  rules(options: object): Promise<AnyDefinition>;
}

/** The games whose replays play on a page that has not loaded their rules. */
export const BUILT_IN_GAMES = new Map<string, BuiltInGame>([
  [
    'simon',
    {
      view: 'simon-board',
      rules: async (options) =>
        'players' in options
          ? (await import('../../models/simon/simon.js')).simon
          : defineLeanGame((await import('../../models/simon/solo.js')).SOLO),
    },
  ],
  [
    'debris',
    {
      view: 'debris-field',
      rules: async () => (await import('../../models/debris/debris.js')).debris,
    },
  ],
  [
    'uno',
    {
      view: 'uno-table',
      rules: async () => defineLeanGame((await import('../../models/uno/rules.js')).RULES),
    },
  ],
]);
