// The three games as a host page sees them, so that one test can run over all the elements.
import { fixtureCleanup, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import '../../components/index.js';
import { createDebris, createSimon, createUno } from '../../models/index.js';
import { tap } from './channel.js';
import { drawn } from './clock.js';
import { resetMouse } from './commands.js';

/** The save of a run that nobody steers, a second or less before it is lost. */
function debrisNearItsEnd() {
  const model = createDebris({ seed: 1 });
  model.send({ type: 'start' });
  let save;
  while (model.view().phase === 'playing') {
    save = model.save();
    model.advance(1000);
  }
  return save;
}

let doomedRun;

const ANN_AND_A_BOT = [{ name: 'Ann' }, { name: 'Bo', bot: 'easy' }];

/**
 * - `begin` starts a game, in which time matters for the next second at least.
 * - `end` plays a whole game on default options, so that `game-over` comes.
 * - `key` is one that the game takes once `settleMs` have passed after `begin`, and sends `sends`.
 */
export const GAMES = [
  {
    game: 'simon',
    tag: 'simon-board',
    create: createSimon,
    options: { mode: ['classic', 'morse'], message: ['Hi', 'Ho'], seed: [7, 8] },
    firstPhase: 'idle',
    begin: (line) => line.send({ type: 'start' }),
    settleMs: 3000,
    key: { press: 'r', sends: 'press' },
    async end(line, clock) {
      while (line.state.phase !== 'lost') {
        line.send(line.state.phase === 'idle' ? { type: 'start' } : { type: 'press', pad: 'red' });
        await clock.tickAsync(1000);
      }
    },
  },
  {
    game: 'debris',
    tag: 'debris-field',
    create: createDebris,
    options: { levels: [3, 4], attract: [false, true], seed: [7, 8] },
    firstPhase: 'title',
    begin: (line) => line.send({ type: 'start' }),
    settleMs: 50,
    key: { press: 'z', sends: 'controls' },
    async end(line, clock) {
      line.send({ type: 'load', save: (doomedRun ??= debrisNearItsEnd()) });
      if (line.state.phase === 'paused') line.send({ type: 'resume' });
      await clock.tickAsync(1100);
    },
  },
  {
    game: 'uno',
    tag: 'uno-table',
    create: createUno,
    options: {
      rules: ['house-1', 'house-2'],
      swapCards: [2, 3],
      target: [100, 200],
      seed: [7, 8],
    },
    firstPhase: 'menu',
    begin(line) {
      const hands = [
        ['green-1', 'green-2', 'green-3'],
        ['red-1', 'blue-2', 'blue-3'],
      ];
      const position = { hands, top: 'red-5', turn: 1 };
      line.send({ type: 'new-match', options: { seed: 1, players: ANN_AND_A_BOT, position } });
    },
    settleMs: 3000,
    key: { press: 'd', sends: 'draw' },
    async end(line) {
      const position = { hands: [['red-1'], ['blue-2']], top: 'red-5' };
      line.send({ type: 'new-match', options: { players: ANN_AND_A_BOT, position, target: 0 } });
      line.send({ type: 'play', seat: 0, card: 'red-1' });
    },
  },
];

/** The three views that are played on, and the scoreboard. */
export const VIEWS = [...GAMES, { ...GAMES[2], tag: 'uno-scoreboard' }];

/** Small enough to be in sight in every driver's window. */
export const BOX = 'width: 440px; height: 400px';

/** A view in its model, drawn, with a tap on the channel. `around` holds the markup for `$`. */
export async function mount({ game, tag }, { model = '', view = '', around = '$' } = {}) {
  const markup = `<${game}-model ${model}><${tag} style="${BOX}" ${view}></${tag}></${game}-model>`;
  const page = fixtureSync(`<div>${around.replace('$', markup)}</div>`);
  await drawn();
  const channel = page.querySelector(`${game}-model`);
  return { page, model: channel, view: page.querySelector(tag), line: join(channel, game) };
}

/** A tap that has heard the present state. */
export function join(channel, game) {
  const line = tap(channel, game);
  line.emit('join', { protocol: 1 });
  return line;
}

/** The model that a view with no other channel has made for itself. */
export const ownModel = (view, game) => view.shadowRoot.querySelector(`${game}-model`);

export const part = (view, name) => view.shadowRoot.querySelector(`[part~="${name}"]`);

/** What a view says in place of a game, or over it. */
export const noticeOf = (view) => part(view, 'notice')?.textContent.trim() ?? null;

export const WAITING = 'Waiting for the game…';

export const isPaused = (state) => !!state.paused || state.phase === 'paused';

/** Gives a function that lists the volumes of the notes that have been played since. */
export function listenForNotes() {
  const ramps = sandbox.spy(AudioParam.prototype, 'linearRampToValueAtTime');
  // A note rises to its volume, and two more ramps follow. Waking the device plays a silent one.
  return () => ramps.args.map(([gain]) => gain).filter((gain, index) => gain && index % 3 === 0);
}

/** For stubs and spies. It is apart from the controlled clock, which is restored by itself. */
export const sandbox = sinon.createSandbox();

/** Leaves nothing of one test to the next. */
export function tidyAfterEach() {
  afterEach(async () => {
    sandbox.restore();
    // First, since a model stores its game as it is removed.
    fixtureCleanup();
    localStorage.clear();
    scrollTo(0, 0);
    await resetMouse();
  });
}
