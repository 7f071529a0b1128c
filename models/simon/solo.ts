import * as v from 'valibot';
import {
  wrongPhase,
  type BeginGame,
  type IntentOf,
  type Problem,
  type Rules,
} from '../../kit/rules.js';
import { canSetMode, isInProgress, type SimonGame } from './game.js';
import { modeSchema, OPTIONS } from './options.js';
import { advance, comeBack, interrupt, isTimed, press, setMode, start } from './play.js';
import { openGame } from './save.js';
import { scoreOf } from './script.js';
import { scoreKeyOf, storage } from './storage.js';
import { viewOf } from './view.js';

const INTENTS = {
  start: {},
  press: { pad: v.picklist(['red', 'blue']) },
  pause: {},
  resume: {},
  'set-mode': { mode: modeSchema },
};

export const PAUSED: Problem<'wrong-phase'> = {
  code: 'wrong-phase',
  message: 'The game is paused.',
};
const NOT_PAUSED: Problem<'wrong-phase'> = { ...PAUSED, message: 'The game is not paused.' };
const FIXED: Problem<'not-allowed'> = {
  code: 'not-allowed',
  message: 'The page has set the mode.',
};

function apply(game: SimonGame, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  if (game.paused && intent.type !== 'resume') return PAUSED;
  switch (intent.type) {
    case 'start':
      if (isInProgress(game)) return wrongPhase(intent, game.phase);
      start(game, begin);
      return true;
    case 'press':
      if (game.phase !== 'listening') return wrongPhase(intent, game.phase);
      press(game, intent.pad);
      return true;
    case 'pause':
      if (!isInProgress(game)) return wrongPhase(intent, game.phase);
      interrupt(game);
      game.paused = true;
      return true;
    case 'resume':
      if (!game.paused) return NOT_PAUSED;
      delete game.paused;
      return true;
    case 'set-mode':
      if (!canSetMode(game)) return FIXED;
      if (isInProgress(game)) return wrongPhase(intent, game.phase);
      if (intent.mode === game.settings.mode) return false;
      setMode(game, intent.mode);
      return true;
  }
}

/** Simon for one. A page loads no more than this until it names `players`. */
export const SOLO = {
  name: 'simon',
  options: OPTIONS,
  intents: INTENTS,
  setup: (options, random): SimonGame => ({
    settings: { ...options, mode: options.mode ?? 'morse' },
    // A daily game is the same for everyone.
    ...((options.mode || options.daily) && { modeIsFixed: true }),
    random,
    phase: 'idle',
    script: [],
    firstLetter: 0,
    round: 0,
    step: 0,
    waitMs: 0,
    events: [],
  }),
  apply,
  view: viewOf,
  save: { open: openGame },
  clock: { advance, wakeInMs: (game) => (isTimed(game) ? game.waitMs : null) },
  result(game) {
    if (game.phase !== 'lost') return null;
    const { decoded, finished } = viewOf(game);
    return { game: 'simon', score: scoreOf(game), decoded, finished };
  },
  score: (game) => (isInProgress(game) ? scoreOf(game) : null),
  scoreKey: ({ settings }) => scoreKeyOf(settings),
  unwatched: (game, continued) => (continued ? comeBack(game) : interrupt(game)),
  storage,
  replay: {
    opening: () => [{ type: 'start' }],
    isSecret: ({ message, words }) => !!(message ?? words),
  },
} satisfies Rules<'simon', SimonGame, typeof OPTIONS, typeof INTENTS>;
