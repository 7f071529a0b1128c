// Compiled against the packed package. A line under `@ts-expect-error` must fail to compile.
import 'arcade-elements';

const model = document.createElement('simon-model');
const board = document.querySelector('simon-board')!;
board.channel = model;
board.strings = { start: 'Play' };
model.addEventListener('simon-state', ({ detail }) => detail.progress.toFixed());
document.addEventListener('game-over', ({ detail }) => detail.game === 'uno' && detail.scores);

type IntentEvent = HTMLElementEventMap['simon-intent'];
export const start: IntentEvent = new CustomEvent('simon-intent', { detail: { type: 'start' } });

// @ts-expect-error -- no such intent
export const stop: IntentEvent = new CustomEvent('simon-intent', { detail: { type: 'stop' } });
// @ts-expect-error -- a field of another game's state
model.addEventListener('simon-state', ({ detail }) => detail.lives);
// @ts-expect-error -- only Uno's result has a winner
document.addEventListener('game-over', ({ detail }) => detail.winner);
// @ts-expect-error -- no such word
board.strings = { begin: 'Play' };
// @ts-expect-error -- a boolean
board.muted = 'yes';
