import type { SimonOptions, SimonPad } from '../../channels/index.js';
import { createSimon } from '../../models/index.js';

/**
 * The save of a game in which a player has repeated some rounds. It then waits for their turn,
 * unless it ends on the rest before the next round, or on a slip.
 */
export function simonAfter(rounds: number, options: SimonOptions, ending?: 'rest' | 'slip') {
  const model = createSimon({ seed: 1, ...options });
  const waitWhile = (phase: string, onChange?: () => void) => {
    while (model.view().phase === phase) {
      onChange?.();
      model.advance(Math.ceil(model.wakeInMs()!));
    }
  };
  const watch = () => {
    const shown: SimonPad[] = [];
    waitWhile('resting');
    waitWhile('showing', () => {
      const { lit } = model.view();
      if (lit) shown.push(lit);
    });
    return shown;
  };

  model.send({ type: 'start' });
  for (let round = 0; round < rounds; round++) {
    for (const pad of watch()) model.send({ type: 'press', pad });
  }
  if (ending === 'rest') return model.save();
  const [first] = watch();
  if (ending) model.send({ type: 'press', pad: first === 'red' ? 'blue' : 'red' });
  return model.save();
}

/**
 * The save of a party in which everyone has repeated some rounds. It then waits for their answers,
 * unless one has slipped (`reveal`), or all but one (`end`).
 */
export function partyAfter(rounds: number, options: SimonOptions, ending?: 'reveal' | 'end') {
  const model = createSimon({ seed: 1, ...options });
  const waitUntil = (isDone: (phase: string) => boolean) => {
    while (!isDone(model.view().phase)) model.advance(model.wakeInMs()!);
  };
  const answer = (slips: (seat: number) => boolean) => {
    for (const seat of model.seats()) {
      for (const pad of model.view(seat).shown!) {
        const other = pad === 'red' ? 'blue' : 'red';
        model.send({ type: 'press', seat, pad: slips(seat) ? other : pad });
      }
    }
    waitUntil((phase) => phase !== 'listening');
  };

  model.send({ type: 'start' });
  for (let round = 0; round <= rounds; round++) {
    waitUntil((phase) => phase === 'listening' || phase === 'lost');
    if (round < rounds) answer(() => false);
  }
  if (ending) answer((seat) => (ending === 'end' ? seat > 0 : seat === 1));
  return model.save();
}
