// Each check looks at one position, and leaves it as it is.
import { redealt } from '../bots/blind-copy.js';
import { isEqual, textOf } from '../bots/paths.js';
import { copyState } from '../match/copy-state.js';
import { messageOf, unlessLegal } from '../rules/intents.js';
import { createRandom } from '../rules/random.js';
import { Position, type Refusal } from './position.js';
import { contrast, showStep, thrown, type Finding, type Step } from './problem.js';

/** `steps` are worth trying here. They need not be legal. */
export type Check = (position: Position, steps: readonly Step[]) => Finding | undefined;

const REDEALS = 2;
/** How far a restored game is played beside the one that was saved. */
const STEPS_AFTER_RESTORING = 20;

const CHANCE_HINT =
  'Rules may use only their state and its random numbers: no Math.random, no Date, no outer variable.';

function unsteady(message: string, step?: Step): Finding {
  const kind = 'not-deterministic';
  return { kind, fault: kind, message: `${message}. ${CHANCE_HINT}`, step };
}

/** Whether the rules can show a position. Where they cannot, no other check can look at it. */
export const checkShown: Check = ({ rules, game, state }) => {
  let rule = 'result';
  try {
    rules.result(state);
    for (const seat of [null, ...game.seats]) {
      rule = `view(state, ${seat})`;
      rules.view(state, seat);
      rule = `legal(state, ${seat})`;
      if (seat !== null) rules.legal?.(state, seat);
    }
  } catch (cause) {
    return thrown(rule, cause);
  }
};

const checkSteps: Check = (position, steps) => {
  for (const step of steps) {
    try {
      position.tried(step);
    } catch (cause) {
      return thrown(`Playing ${showStep(step)}`, cause, step);
    }
  }
};

/** The steps that do not throw, each with what comes of it. */
function* trials(position: Position, steps: readonly Step[], from?: unknown) {
  for (const step of steps) {
    let trial;
    try {
      trial = from === undefined ? position.tried(step) : position.trial(step, from);
    } catch {
      continue;
    }
    yield { step, ...trial };
  }
}

const checkRepeats: Check = (position, steps) => {
  const state = copyState(position.state);
  const shown = contrast(position.shown(state), position.shown(state));
  if (shown) return unsteady(`Asked twice, the rules show one state in two ways: ${shown}`);
  for (const { step, state: after, refusal } of trials(position, steps)) {
    const [again] = refusal ? [] : trials(position, [step], position.state);
    const difference = again && contrast(after, again.state);
    if (difference) {
      return unsteady(`Played twice, ${showStep(step)} gives two states: ${difference}`, step);
    }
  }
};

export const checkReplay: Check = ({ definition, options, steps, state }) => {
  const difference = contrast(state, Position.after(definition, options, steps).state);
  if (!difference) return;
  const message = `The same seed and moves give two states: ${difference}`;
  return unsteady(`${message}. Only setup, apply and the clock may change a state`);
};

const checkLegal: Check = (position, steps) => {
  const { game, rules, state } = position;
  for (const { step, state: after, refusal } of trials(position, steps)) {
    if (typeof step === 'number') continue;
    const illegal = (fault: string, message: string): Finding => ({
      kind: 'illegal',
      fault,
      message: message.replace('MOVE', () => showStep(step)),
      step,
    });
    const change = !isEqual(state, after);
    if (refusal && change) {
      return illegal(
        'changes',
        `apply refuses MOVE, and yet changes the state: ${contrast(state, after)}.`,
      );
    }
    if (!rules.legal) continue;
    const listing = game.seats.filter((seat) => seat === (step.seat ?? seat));
    const legal = listing.flatMap((seat) => game.legal(state, seat));
    if (refusal && legal.some((move) => isEqual(move, step))) {
      return illegal('refused', `legal lists MOVE, and it is refused: ${refusal.message}`);
    }
    if (refusal || !change || !unlessLegal(step, legal) || isAlias(position, step, after)) continue;
    return illegal('taken', 'apply takes MOVE, which legal does not list.');
  }
};

/** Whether a move is a listed one in other words: with a field more, or to the same effect. */
function isAlias(position: Position, move: Exclude<Step, number>, after: unknown) {
  const { game, rules, state } = position;
  if (rules.online.nextRound?.(state)?.type === move.type) return true;
  const legal = game.legal(state, move.seat as number);
  const isWithin = (listed: object) =>
    !unlessLegal(Object.fromEntries(Object.entries(move).filter(([key]) => key in listed)), [
      listed,
    ]);
  return (
    legal.some(isWithin) ||
    [...trials(position, legal)].some((trial) => isEqual(trial.state, after))
  );
}

const checkEnd: Check = ({ rules, game, model, state, steps }) => {
  if (!rules.legal || model.result() || model.wakeInMs() !== null) return;
  if (rules.online.nextRound?.(state) || (rules.replay?.opening && !steps.length)) return;
  if (game.seats.some((seat) => game.legal(state, seat).length)) return;
  const message = 'The game is stuck: it has no result, and no seat has a legal move.';
  return { kind: 'never-ends', fault: 'stuck', message };
};

const answerOf = (refusal?: Refusal) =>
  refusal ? `refused (${refusal.code}: ${refusal.message})` : 'taken';

/** A short seed may be in a view by chance. */
const isTelling = (seed: string) => seed.length > 8;

const checkLeaks: Check = (position, steps) => {
  const { game, rules, state, options } = position;
  // What is shown at the end can do no harm.
  if (rules.result(state)) return;
  const seed = String(options.seed);
  const random = createRandom(`redeal ${position.steps.length}`);
  const publicView = rules.view(state, null);
  for (const seat of game.seats) {
    const ownView = rules.view(state, seat);
    const leak = (fault: string, message: string, step?: Step): Finding => ({
      kind: 'leak',
      fault,
      message,
      seat,
      step,
    });
    if (rules.redeal && isTelling(seed) && textOf(ownView).includes(seed)) {
      return leak('seed', `The view of seat ${seat} holds the seed, which tells the whole deal.`);
    }
    const when = `when only what seat ${seat} cannot see is changed`;
    for (let count = 0; count < REDEALS; count++) {
      let other;
      try {
        other = redealt(game, state, seat, random);
      } catch (cause) {
        return thrown(`redeal(state, ${seat})`, cause);
      }
      const view = contrast(ownView, rules.view(other, seat));
      if (view) return leak('view', `The view of seat ${seat} differs ${when}: ${view}.`);
      const legal = contrast(rules.legal?.(state, seat), rules.legal?.(other, seat));
      if (legal) return leak('legal', `The legal moves of seat ${seat} differ ${when}: ${legal}.`);
      const open = contrast(publicView, rules.view(other, null));
      if (open) return { ...leak('view', `The public view differs ${when}: ${open}.`), seat: null };

      const own = steps.filter((step) => typeof step !== 'number' && step.seat === seat);
      for (const { step, refusal } of trials(position, own)) {
        const [twin] = trials(position, [step], other);
        const [one, two] = [answerOf(refusal), answerOf(twin?.refusal)];
        if (!twin || one === two) continue;
        return leak('refusal', `${showStep(step)} is ${one}, but ${two} ${when}.`, step);
      }
    }
  }
};

export const checkSave: Check = (position) => {
  const { definition, model, game } = position;
  const lost = (message: string): Finding => ({ kind: 'save', fault: 'save', message });
  let restored: unknown;
  try {
    restored = definition.restore(JSON.stringify(model.save())).match().state;
    const difference = contrast(position.shown(), position.shown(restored));
    if (difference) return lost(`A restored game is not the one that was saved: ${difference}.`);
  } catch (cause) {
    return lost(`The game cannot be saved and restored: ${messageOf(cause)}`);
  }
  if (isEqual(restored, position.state)) return;

  // What no view shows yet, such as the deck or the dice, shows in play.
  const random = createRandom('after restoring');
  let saved = position.state;
  for (let count = 1; count <= STEPS_AFTER_RESTORING && !game.winners(saved); count++) {
    const wakeMs = game.rules.clock?.wakeInMs(saved) ?? null;
    const move = game.rules.legal ? game.anyMove(saved, random, count) : null;
    const steps = [move ?? wakeMs ?? []].flat();
    const [one] = trials(position, steps, saved);
    if (!one) return;
    const [other] = trials(position, steps, restored);
    const difference = other
      ? contrast(position.shown(one.state), position.shown(other.state))
      : 'it throws';
    if (difference) {
      return lost(`A restored game plays on in another way. At step ${count}, ${difference}.`);
    }
    [saved, restored] = [one.state, other!.state];
  }
};

/** Those that cost the same however long the game has been. */
export const QUICK_CHECKS = [checkSteps, checkRepeats, checkLegal, checkEnd, checkLeaks];
