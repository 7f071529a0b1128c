import { fixtureCleanup, fixtureSync } from '@open-wc/testing';
import sinon from 'sinon';
import { tap } from '../../support/channel.js';
import { drawn } from '../../support/clock.js';
import { resetMouse } from '../../support/commands.js';
import { click } from '../../support/pointer.js';
import { seeBoard } from './board.js';

export async function cleanUp() {
  sinon.restore();
  // First, since a model stores its game as it is removed.
  fixtureCleanup();
  localStorage.clear();
  await resetMouse();
}

/** A player who reads only the lit pads. `opened` is told of each board that `open` makes. */
export function simonPlayer(clock, opened) {
  let board, line, seen;

  afterEach(cleanUp);

  /** Opens a page in place of the last one, as a reload does. */
  async function open(attributes = 'message="Ti"') {
    fixtureCleanup();
    const page = fixtureSync(
      `<div><input><simon-model ${attributes}>
        <simon-board style="width: 400px; height: 480px"></simon-board>
      </simon-model></div>`,
    );
    board = page.querySelector('simon-board');
    line = tap(board.parentElement, 'simon');
    seen = seeBoard(board);
    opened({ board, line, seen, field: page.querySelector('input') });
    await drawn();
  }

  /** Watches until the pads are enabled, and gives those that lit. */
  async function watch() {
    const pads = [];
    for (let before, ms = 0; seen.part('red').disabled; ms += 50, await clock.tickAsync(50)) {
      if (ms > 60_000) throw new Error('The player’s turn never came.');
      board.shadowRoot.getAnimations().forEach((animation) => animation.finish());
      const pad = seen.glowing();
      if (pad && pad !== before) pads.push(pad);
      before = pad;
    }
    return pads;
  }

  async function start() {
    await click(seen.part('button'));
    return watch();
  }

  async function playRounds(count) {
    await click(seen.part('button'));
    for (let round = 0; round < count; round++) {
      for (const pad of await watch()) await click(seen.part(pad));
    }
  }

  async function lose() {
    const [first] = await watch();
    await click(seen.part(first === 'red' ? 'blue' : 'red'));
  }

  const presses = () => line.heard.intent.filter(({ pad }) => pad).map(({ pad }) => pad);

  return { open, watch, start, playRounds, lose, presses };
}
