import type { GameName, Intent, Problem } from '../../channels/protocol.js';
import { copyState } from '../../kit/match/copy-state.js';
import { refusalOf } from '../../kit/match/model.js';
import type { DefinedModel, GameDefinition } from '../../kit/rules/definition.js';
import { fieldsThatDiffer, printOf, type Print, type Recording, type Step } from './run.js';

export type AnyModel = DefinedModel<GameName>;

/** Gives why the rules do not take a step, if they do not. */
function playStep(model: AnyModel, { ms, intent }: Step): Problem<string> | undefined {
  try {
    model.advance(ms);
    const outcome = intent && model.send(intent);
    return outcome && !outcome.ok ? outcome.error : undefined;
  } catch (cause) {
    return refusalOf(model.game, cause);
  }
}

const printOfModel = (model: AnyModel) => printOf(model.match().state, model.result());

/** A game's moves, and a model that stands at any one of them. Moves count from 1; 0 is the deal. */
export class Timeline {
  readonly options: Recording['options'];
  readonly steps: Step[];
  /** The first move after which the game is not as it was when it was recorded. */
  parting: { readonly move: number; readonly fields: readonly string[] } | null = null;
  /** The first move that the rules do not take. It stays, so that undoing an edit brings it back. */
  refusal: { readonly move: number; readonly error: Problem<string> } | null = null;
  model!: AnyModel;
  position = 0;
  /** The state as it was one move earlier. */
  before: unknown;

  #recorded: Print[];
  readonly #prints: Print[];
  #afterLastMove: unknown;
  #waited = 0;

  /** Plays the recording through with these rules. Throws if they cannot set it up. */
  constructor(
    readonly game: GameDefinition,
    { options, steps, prints }: Recording,
  ) {
    this.options = options;
    this.steps = [...steps];
    const model = game.create(options);
    this.#prints = [printOfModel(model)];
    for (const step of steps) {
      const error = playStep(model, step);
      if (error) {
        this.refusal = { move: this.#prints.length, error };
        break;
      }
      this.#prints.push(printOfModel(model));
    }
    this.#recorded = [...prints, ...this.#prints.slice(prints.length)];
    for (const [move, print] of this.#prints.entries()) {
      const fields = fieldsThatDiffer(print, this.#recorded[move]!);
      if (fields.length) this.parting ??= { move, fields };
    }
    this.seek(this.reach);
  }

  /** The last move that can be played. */
  get reach() {
    return this.#prints.length - 1;
  }

  /** Whether the game can go on without losing anything: no later move, and no difference to see. */
  get isAtEnd() {
    return this.position === this.steps.length && !this.parting;
  }

  get recording(): Recording {
    return { options: this.options, steps: this.steps, prints: this.#recorded };
  }

  /** The steps that lead to the model as it stands. */
  get played(): Step[] {
    const steps = this.steps.slice(0, this.position);
    return this.#waited ? [...steps, { ms: this.#waited }] : steps;
  }

  seek(position: number) {
    const model = this.game.create(this.options);
    this.position = Math.max(0, Math.min(position, this.reach));
    this.#waited = 0;
    this.before = undefined;
    for (const [index, step] of this.steps.slice(0, this.position).entries()) {
      if (index === this.position - 1) this.before = copyState(model.match().state);
      playStep(model, step);
    }
    this.#afterLastMove = copyState(model.match().state);
    this.model = {
      ...model,
      advance: (ms) => {
        model.advance(ms);
        this.#waited += ms;
      },
    };
  }

  /** Drops the later moves, and takes the game as the present rules play it. */
  cut() {
    this.steps.length = this.position;
    this.#prints.length = this.position + 1;
    this.#recorded = [...this.#prints];
    this.parting = this.refusal = null;
  }

  /** Notes a move that the model has just taken. */
  add(intent: Intent<GameName>) {
    this.cut();
    const print = printOfModel(this.model);
    this.position = this.steps.push({ ms: this.#waited, intent: structuredClone(intent) });
    this.#prints.push(print);
    this.#recorded.push(print);
    this.#waited = 0;
    this.before = this.#afterLastMove;
    this.#afterLastMove = copyState(this.model.match().state);
  }
}
