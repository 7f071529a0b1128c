import * as kit from 'arcade-elements/kit/rules';
import * as v from 'valibot';
import { createBot } from './bot.js';
import { gridOf, HEIGHT, lineThrough, openColumns, WIDTH, type Cell } from './grid.js';

export type Opponent = 'bot' | 'person';

declare module 'arcade-elements/kit/rules' {
  interface Games {
    'four-in-a-row': {
      intent:
        { type: 'drop'; seat: number; column: number } | { type: 'start'; opponent?: Opponent };
      state: { opponent: Opponent; drops: number[]; turn: number | null; line: Cell[] };
      result: { game: 'four-in-a-row'; score: number; winner: number | null };
      errorCode: 'not-your-turn' | 'column-full';
    };
  }
}

const opponent = v.picklist(['bot', 'person']);
const column = kit.wholeNumber(0, WIDTH - 1);

const gameSchema = v.object({
  seed: kit.seedSchema,
  opponent,
  botSeed: v.number(),
  drops: kit.listOf(column, 0, WIDTH * HEIGHT),
});
type Game = v.InferOutput<typeof gameSchema>;

function setup({ seed, opponent }: Pick<Game, 'seed' | 'opponent'>, random: kit.Random): Game {
  return { seed, opponent, botSeed: kit.nextFraction(random), drops: [] };
}

function view({ opponent, drops }: Game) {
  const line = drops.length ? lineThrough(gridOf(drops), drops.at(-1)!) : [];
  const isOver = line.length > 0 || drops.length === WIDTH * HEIGHT;
  return { opponent, drops: [...drops], turn: isOver ? null : drops.length % 2, line };
}

function drop(game: Game, seat: number, column: number) {
  if (seat !== view(game).turn)
    return { code: 'not-your-turn', message: 'Not this seat.' } as const;
  if (!openColumns(gridOf(game.drops)).includes(column)) {
    return { code: 'column-full', message: `Column ${column} is full.` } as const;
  }
  game.drops.push(column);
  return true;
}

export const fourInARow = kit.defineGame({
  name: 'four-in-a-row',
  options: { opponent: v.optional(opponent, 'bot') },
  intents: {
    drop: { seat: kit.wholeNumber(0, 1), column },
    start: { opponent: v.optional(opponent) },
  },
  moves: ['drop'],
  setup,
  view,
  apply(game, intent, begin) {
    if (intent.type === 'drop') return drop(game, intent.seat, intent.column);
    const options = { seed: game.seed, opponent: intent.opponent ?? game.opponent };
    Object.assign(game, setup(options, begin(options)));
    return true;
  },
  result(game) {
    const { turn, line, drops, opponent } = view(game);
    if (turn !== null) return null;
    const winner = line.length ? (drops.length - 1) % 2 : null;
    const personWon = winner === 0 || (winner === 1 && opponent === 'person');
    return {
      game: 'four-in-a-row',
      winner,
      score: personWon ? WIDTH * HEIGHT + 1 - drops.length : 0,
    };
  },
  save: {
    open(save) {
      const { drops, ...rest } = kit.parseSave(gameSchema, save);
      const game: Game = { ...rest, drops: [] };
      if (drops.every((column, index) => drop(game, index % 2, column) === true)) return game;
      throw kit.impossibleSave('one of its drops is illegal');
    },
  },
  scoreKey: (game) => game.opponent,
  storage: {
    isUnfinished: (game) => game.drops.length > 0 && view(game).turn !== null,
    takeUp: (stored) => stored,
  },
  bots: {
    create: createBot,
    turns: (game) =>
      game.opponent === 'bot' && view(game).turn === 1
        ? [{ seat: 1, name: 'Yellow', level: 'normal', seed: game.botSeed, delayMs: 700 }]
        : [],
  },
  online: { seating: () => ({ opponent: 'person' }) },
});
