import type { Model } from '../../channels/model.js';
import type { Save } from '../../channels/protocol.js';
import type { SimonOptions } from '../../channels/simon.js';
import { GameError, quote } from '../shared/game-error.js';
import {
  createModel,
  unknownIntent,
  wrongPhase,
  type RawIntent,
  type Rules,
} from '../shared/model.js';
import { parseOptions } from '../shared/options.js';
import { createRandom } from '../shared/random.js';
import type { SimonGame } from './game.js';
import { SETTINGS } from './options.js';
import { advance, isTimed, press, showFromTheTop, start } from './play.js';
import { openGame } from './save.js';
import { scoreOf } from './script.js';
import { viewOf } from './view.js';

function apply(game: SimonGame, intent: RawIntent) {
  const { type, pad } = intent;
  const { phase } = game;
  switch (type) {
    case 'start':
      if (phase !== 'idle' && phase !== 'lost') return wrongPhase(intent, phase);
      start(game);
      return true;
    case 'press':
      if (pad !== 'red' && pad !== 'blue') {
        throw new GameError('bad-intent', `"pad" takes red or blue, not ${quote(pad)}.`);
      }
      if (phase !== 'listening') return wrongPhase(intent, phase);
      press(game, pad);
      return true;
    default:
      return unknownIntent(intent);
  }
}

const rules: Rules<'simon', SimonGame> = {
  game: 'simon',
  apply,
  advance,
  wakeInMs: (game) => (isTimed(game) ? game.waitMs : null),
  view: viewOf,
  save: (game) => game,
  open: openGame,
  result(game) {
    if (game.phase !== 'lost') return null;
    const { decoded, finished } = viewOf(game);
    return { game: 'simon', score: scoreOf(game), decoded, finished };
  },
  scoreKey: ({ settings: { mode, message } }) =>
    mode === 'morse' && message ? `message-${message}` : mode,
  unwatched(game) {
    if (game.phase !== 'showing') return false;
    const hadBegun = game.step > 0;
    showFromTheTop(game);
    return hadBegun;
  },
};

const modelOf = (state: SimonGame) => createModel(rules, { state, revision: 0 });

/** A game of Simon, waiting for Start. Throws on a bad option, naming it. */
export function createSimon(options?: SimonOptions): Model<'simon'> {
  const settings = parseOptions(SETTINGS, options);
  return modelOf({
    settings,
    random: createRandom(settings.seed),
    phase: 'idle',
    script: [],
    firstLetter: 0,
    round: 0,
    step: 0,
    waitMs: 0,
    events: [],
  });
}

/** The game in a save that `readSave` has passed. Throws if no game could have led to it. */
export const openSimon = (save: Save<'simon'>): Model<'simon'> => modelOf(openGame(save));
