import { redealt } from '../bots/blind-copy.js';
import { textOf } from '../bots/paths.js';
import { finish, whatIsKnown } from '../bots/suggest.js';
import type { GameDefinition } from '../rules/definition.js';
import { GameError } from '../rules/game-error.js';
import { nextBelow, pick, type Random } from '../rules/random.js';
import { checkReplay, checkSave, checkShown, QUICK_CHECKS, type Check } from './checks.js';
import { Player } from './player.js';
import { Position } from './position.js';
import { showStep, thrown, type Finding, type GameProblem, type Step } from './problem.js';
import { shrink } from './shrink.js';

const LIMITS = {
  /** A game that is not over after so many steps is taken never to end. */
  steps: 10_000,
  /** How much of such a game its problem holds, and how far later games are then played. */
  stepsShown: 30,
  stepsOnceEndless: 200,
  /** Up to so many steps into a game, every position is checked, saved or shown. Then fewer are. */
  stepsAllChecked: 25,
  stepsAllSaved: 8,
  stepsAllShown: 1000,
  /** Guessing is given up after so many refusals in a row. */
  refusals: 500,
  listedMoves: 4,
  probes: 4,
  problems: 10,
};

/** Plays games one at a time, and gathers their problems, each once. */
export class Checker {
  readonly problems = new Map<string, GameProblem>();
  readonly unchecked = new Set<string>();
  moves = 0;
  positions = 0;
  hasRedealt = false;
  readonly #player: Player;

  constructor(
    readonly definition: GameDefinition,
    readonly random: Random,
    readonly isLate: () => boolean,
  ) {
    this.#player = new Player(random);
  }

  play(options: Position['options']) {
    let position;
    try {
      position = new Position(this.definition, options);
    } catch (cause) {
      // A bad option is the caller's mistake.
      if (cause instanceof GameError) throw cause;
      return this.#add(options, [], thrown('setup', cause));
    }
    let isWhole = this.#examine(position, true);
    if (isWhole && !this.moves) this.#tryTheBot(position);
    while (isWhole && !position.model.result() && this.#moveOn(position)) {
      const { length } = position.steps;
      const isDue = nextBelow(this.random, length) < LIMITS.stepsAllChecked;
      if (isDue || length <= LIMITS.stepsAllShown) isWhole = this.#examine(position, isDue);
    }
    if (!isWhole || !this.#examine(position, true)) return;
    for (const check of [checkReplay, checkSave]) this.#run(check, position, []);
  }

  /** Makes one step. Gives false if the game cannot, or should not, go on. */
  #moveOn(position: Position) {
    const { steps, model, options } = position;
    if (this.isLate()) return false;
    if (this.problems.has('endless') && steps.length >= LIMITS.stepsOnceEndless) return false;
    if (steps.length >= LIMITS.steps) {
      const message = `Played by chance, a game has no result after ${LIMITS.steps} moves. These are its first.`;
      const first = steps.slice(0, LIMITS.stepsShown);
      this.#add(options, first, { kind: 'never-ends', fault: 'endless', message });
      return false;
    }

    for (let refusals = 0; refusals < LIMITS.refusals; refusals++) {
      let next;
      try {
        next = this.#player.next(position);
        if (!next) break;
        const wasUnfinished = model.match().isUnfinished;
        const refusal = position.play(next.step);
        if (refusal && next.isSure) throw new Error(refusal.message);
        if (refusal) continue;
        this.moves++;
        const isGivenUp = wasUnfinished && !model.match().isUnfinished && !model.result();
        if (!isGivenUp || next.isSure) return true;
        this.#player.avoid((next.step as { type: string }).type);
      } catch (cause) {
        // A check says it better, and can shorten it.
        const steps = next ? [next.step] : [];
        if (QUICK_CHECKS.filter((check) => this.#run(check, position, steps)).length) return false;
        const what = next ? `Playing ${showStep(next.step)}` : 'Asking for the next move';
        this.#add(options, position.steps, thrown(what, cause, next?.step));
      }
      return false;
    }
    if (!position.rules.legal) {
      this.unchecked.add('Some games were not played to their end: no move could be guessed.');
    }
    return false;
  }

  /** Gives whether the rules can show this position. */
  #examine(position: Position, isThorough: boolean) {
    if (this.#run(checkShown, position, [])) return false;
    if (!isThorough) return true;
    const steps = position.model.result() ? [] : this.#stepsToTry(position);
    for (const check of QUICK_CHECKS) this.#run(check, position, steps);
    if (nextBelow(this.random, position.steps.length) < LIMITS.stepsAllSaved) {
      this.#run(checkSave, position, steps);
    }
    this.hasRedealt ||= this.#redeals(position);
    this.positions++;
    return true;
  }

  #stepsToTry(position: Position): Step[] {
    const { game, rules, state } = position;
    const bystander = pick(this.random, game.seats);
    return game.seats.flatMap((seat) => {
      const legal = rules.legal ? game.legal(state, seat) : [];
      if (!legal.length && seat !== bystander) return [];
      const listed =
        legal.length > LIMITS.listedMoves
          ? Array.from({ length: LIMITS.listedMoves }, () => pick(this.random, legal))
          : legal;
      return [...listed, ...this.#player.probes(position, seat, LIMITS.probes)];
    });
  }

  /** Gives whether the check found anything, new or not. */
  #run(check: Check, position: Position, steps: readonly Step[]) {
    function look(at: Position, tried: readonly Step[]) {
      try {
        return check(at, tried);
      } catch (cause) {
        return thrown('A rule', cause);
      }
    }
    const found = look(position, steps);
    if (found && this.#isNews(found, position.steps)) {
      const tried = found.step === undefined ? [] : [found.step];
      const short = shrink(position, found, (at) => look(at, tried), this.isLate);
      this.#add(position.options, short.steps, short.finding);
    }
    return !!found;
  }

  /** Whether it is another fault, or a shorter way to a known one. */
  #isNews({ fault, step }: Finding, steps: readonly Step[]) {
    const known = this.problems.get(fault);
    if (!known) return this.problems.size < LIMITS.problems;
    return steps.length + (step === undefined ? 0 : 1) < known.moves.length;
  }

  #add(options: Position['options'], steps: readonly Step[], finding: Finding) {
    if (!this.#isNews(finding, steps)) return;
    const { fault, step, ...problem } = finding;
    const moves = step === undefined ? steps : [...steps, step];
    const text = JSON.stringify({ ...problem, options, moves });
    this.problems.set(fault, JSON.parse(text) as GameProblem);
  }

  /** Whether `redeal` changes anything here, beside the random numbers that the kit changes. */
  #redeals({ game, rules, state }: Position) {
    if (!rules.redeal) return false;
    const seat = pick(this.random, game.seats);
    const idle = { rules: { ...rules, redeal: undefined } };
    const [one, other] = [game, idle].map((each) =>
      unlessItThrows(() => textOf(redealt(each, state, seat, { ...this.random }))),
    );
    return one !== other;
  }

  #tryTheBot({ model, game, rules }: Position) {
    if (!rules.legal || rules.bots || game.seats.length < 2) return;
    if (unlessItThrows(() => finish(whatIsKnown(model, game, 0))) !== null) return;
    this.unchecked.add(
      rules.redeal
        ? "The kit's bot will move by chance: what redeal gives depends on how the hidden things lay."
        : "The kit's bot will move by chance: the game hides something, and has no redeal.",
    );
  }
}

/** What throws here is reported by a check. */
function unlessItThrows<T>(get: () => T) {
  try {
    return get();
  } catch {
    return undefined;
  }
}
