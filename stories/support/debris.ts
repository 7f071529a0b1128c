import type { DebrisOptions, DebrisState } from '../../channels/index.js';
import { createDebris, createDebrisPilot } from '../../models/index.js';
import type { Channel } from './stage.js';

const SEEDS = 8;

const pilot = createDebrisPilot({ seed: 1 });

/** Each state of a game that the pilot flies, with the model as it is then. */
export function* flight(options: DebrisOptions) {
  const model = createDebris(options);
  model.send({ type: 'start' });
  for (;;) {
    const state = model.view();
    yield { state, model };
    if (state.phase !== 'playing') return;
    model.send(pilot(state)!);
    model.advance(model.wakeInMs()!);
  }
}

/**
 * The save of a game that the pilot has flown until `reached`. It does not survive every seed, and
 * some options never lead there: then this is the end of its last game.
 */
export function debrisWhen(reached: (state: DebrisState) => boolean, options?: DebrisOptions) {
  let last;
  for (let seed = 1; seed <= (options?.seed ? 1 : SEEDS); seed++) {
    for (last of flight({ seed, ...options })) {
      if (reached(last.state)) return last.model.save();
    }
  }
  return last!.model.save();
}

/** Has the pilot fly the game on a channel, through intents like any player's. */
export function handToPilot({ element, send }: Channel) {
  let held = '';
  element.addEventListener('debris-state', ({ detail }) => {
    // A team's public state is enough.
    if (detail.seat != null) return;
    const intent = pilot(detail);
    const before = held;
    held = JSON.stringify(intent);
    if (intent && held !== before) send(intent);
  });
}
