// Compiled against the packed package. A line under `@ts-expect-error` must fail to compile.
import { connect, type Intent } from 'arcade-elements/channels';
import { createDebris, createSimon, createUno, restore } from 'arcade-elements/models';

const simon = createSimon({ seed: 7, mode: 'classic' });
const outcome = simon.send({ type: 'press', pad: 'red' });
export const code: string | null = outcome.ok ? null : outcome.error.code;
export const disconnect: () => void = connect(simon, new EventTarget());
export const game: 'simon' | 'debris' | 'uno' = restore(simon.save()).game;
export const hand: readonly string[] | null = createUno().view(0).hand;
export const turn: Intent<'debris'> = { type: 'controls', turn: -1, thrust: true, fire: false };
export const replays = [simon.replay(), createDebris().replay(), createUno().replay()];

// @ts-expect-error -- no such mode
createSimon({ mode: 'loud' });
// @ts-expect-error -- no such pad
simon.send({ type: 'press', pad: 'green' });
// @ts-expect-error -- another game's intent
simon.send({ type: 'draw', seat: 0 });
// @ts-expect-error -- a turn is -1, 0 or 1
createDebris().send({ type: 'controls', turn: 2, thrust: true, fire: false });
// @ts-expect-error -- no such intent
createUno().send({ type: 'peek', seat: 0 });
// @ts-expect-error -- a state is read-only
simon.view().round = 9;
