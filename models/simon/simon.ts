import * as v from 'valibot';
import type { SimonOptions } from '../../channels/simon.js';
import {
  defineGame,
  wrongPhase,
  type BeginGame,
  type IntentOf,
  type DefinedModel,
} from '../../kit/rules.js';
import type { SimonGame } from './game.js';
import { OPTIONS } from './options.js';
import { advance, isTimed, press, showFromTheTop, start } from './play.js';
import { openGame } from './save.js';
import { scoreOf } from './script.js';
import { viewOf } from './view.js';

const INTENTS = { start: {}, press: { pad: v.picklist(['red', 'blue']) } };

const isInProgress = ({ phase }: SimonGame) => phase !== 'idle' && phase !== 'lost';

function apply(game: SimonGame, intent: IntentOf<typeof INTENTS>, begin: BeginGame) {
  switch (intent.type) {
    case 'start':
      if (isInProgress(game)) return wrongPhase(intent, game.phase);
      start(game, begin);
      return true;
    case 'press':
      if (game.phase !== 'listening') return wrongPhase(intent, game.phase);
      press(game, intent.pad);
      return true;
  }
}

export const simon = defineGame({
  name: 'simon',
  options: OPTIONS,
  intents: INTENTS,
  setup: (settings, random): SimonGame => ({
    settings,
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
  scoreKey: ({ settings: { mode, message } }) =>
    mode === 'morse' && message ? `message-${message}` : mode,
  unwatched(game) {
    if (game.phase !== 'showing') return false;
    const hadBegun = game.step > 0;
    showFromTheTop(game);
    return hadBegun;
  },
  replay: { opening: () => [{ type: 'start' }], isSecret: ({ message }) => !!message },
  storage: { isUnfinished: isInProgress },
});

/** A game of Simon, waiting for Start. Throws on a bad option, naming it. */
export const createSimon = (options?: SimonOptions): DefinedModel<'simon'> => simon.create(options);
