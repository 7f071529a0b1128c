import type { GameName, Intent } from '../../channels/protocol.js';
import { seatsOf, Simulator } from '../bots/simulator.js';
import { copyState } from '../match/copy-state.js';
import type { DefinedModel, GameDefinition } from '../rules/definition.js';
import { GameError } from '../rules/game-error.js';
import { createRandom } from '../rules/random.js';
import type { Step } from './problem.js';

export interface Refusal {
  readonly code: string;
  readonly message: string;
}

interface Trial {
  readonly state: unknown;
  readonly refusal?: Refusal;
}

/** A game as far as it has been played, and the way there. */
export class Position {
  /** Plays these steps, and leaves out those that are refused or throw. */
  static after(definition: GameDefinition, options: Position['options'], steps: readonly Step[]) {
    const position = new Position(definition, options);
    for (const step of steps) {
      try {
        position.play(step);
      } catch {
        // The model has undone it.
      }
    }
    return position;
  }

  readonly model: DefinedModel<GameName>;
  readonly game: Simulator;
  readonly steps: Step[] = [];
  readonly #trials = new Map<Step, Trial>();

  constructor(
    readonly definition: GameDefinition,
    readonly options: Readonly<Record<string, unknown>>,
  ) {
    this.model = definition.create(options);
    this.game = new Simulator(definition.rules, seatsOf(this.model));
  }

  get rules() {
    return this.definition.rules;
  }

  get state() {
    return this.model.match().state;
  }

  /** Gives a refusal, or nothing. It throws what the rules throw. */
  play(step: Step): Refusal | undefined {
    this.#trials.clear();
    if (typeof step === 'number') this.model.advance(step);
    else {
      const outcome = this.model.send(copyState(step) as Intent<GameName>);
      if (!outcome.ok && outcome.error.code === 'internal-error') throw outcome.error.cause;
      if (!outcome.ok) return outcome.error;
    }
    this.steps.push(step);
    return undefined;
  }

  /** Plays a step on a copy of a state. It throws what the rules throw. */
  trial(step: Step, from = this.state): Trial {
    const { rules } = this;
    const state = copyState(from);
    try {
      const answer =
        typeof step === 'number'
          ? rules.clock!.advance(state, step)
          : rules.apply(state, rules.parseIntent(step), () => createRandom('begun'));
      if (typeof answer === 'object' && answer) return { state, refusal: answer };
      rules.result(state);
      return { state };
    } catch (error) {
      if (!(error instanceof GameError)) throw error;
      // The kit undoes whatever a rule did before it threw.
      return { state: from, refusal: error };
    }
  }

  /** `trial` on the present state, once for all the checks. */
  tried(step: Step) {
    const trial = this.#trials.get(step) ?? this.trial(step);
    this.#trials.set(step, trial);
    return trial;
  }

  /** All that anyone is told of a state. */
  shown(state = this.state) {
    const { rules } = this;
    const { seats } = this.game;
    const result = rules.result(state);
    return {
      'view(null)': rules.view(state, null),
      ...Object.fromEntries(seats.map((seat) => [`view(${seat})`, rules.view(state, seat)])),
      ...Object.fromEntries(seats.map((seat) => [`legal(${seat})`, rules.legal?.(state, seat)])),
      result,
    };
  }
}
