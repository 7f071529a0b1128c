import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { SimonEntrant, SimonMode } from '../../channels/simon.js';
import { asKeyword, asPlayers, LazyPart, ModelElement } from '../../kit/elements.js';
import { defineLeanGame, type GameDefinition } from '../../kit/rules.js';
import { SOLO } from '../../models/simon/solo.js';

const solo: GameDefinition<'simon'> = defineLeanGame(SOLO);
/** With the party's rules, once any model on the page has fetched them. */
let whole: GameDefinition<'simon'> | undefined;

/** `"cat, dog"`, or a list as JSON. What is neither is left for the model to refuse by name. */
function asWords(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (!value.trimStart().startsWith('[')) {
    return value
      .split(/[,\n]/)
      .map((word) => word.trim())
      .filter(Boolean);
  }
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

/**
 * Owns a game of Simon, its clock and its scores, and is the channel for its views. Changing an
 * option starts a new game.
 *
 * @tagname simon-model
 * @summary Simon's rules, as a channel.
 * @slot - Views, which find this model by themselves.
 * @event {CustomEvent<SimonState>} simon-state - The game: on connecting, on a join, and on change.
 * @event {CustomEvent<Status>} simon-status - Scores and storage: on connecting, on a join, and on change.
 * @event {CustomEvent<Save<'simon'>>} simon-saved - The answer to the intent `save`.
 * @event {CustomEvent<Refusal<'simon'>>} simon-refused - An intent was refused, and nothing has changed.
 * @event {CustomEvent<SimonResult>} game-over - The game has ended. It bubbles, and is composed.
 */
export class SimonModelElement extends ModelElement<'simon'> {
  /**
   * `morse` spells words, and `classic` is a plain random sequence. Without it, the player chooses.
   */
  @property() mode?: SimonMode | null;

  /**
   * The page's own secret, up to 200 characters.
   */
  @property() message?: string | null;

  /**
   * The page's own secret words, as `"cat, dog"` or a list, in place of the game's.
   */
  @property() words?: string | readonly string[] | null;

  /**
   * 2 to 10 players, as `"Ann, Bo, Cy:hard"` or `[{ name, bot? }]`, make the game a party.
   */
  @property() players?: string | readonly SimonEntrant[] | null;

  readonly #party = new LazyPart(this, async () => {
    whole = (await import('../../models/simon/simon.js')).simon;
    this.requestUpdate();
    for (const intent of this.#early.splice(0)) this.dispatchEvent(intent);
    return whole;
  });
  /** The intents that came while the party's rules were on their way. */
  readonly #early: Event[] = [];

  constructor() {
    super({
      ...solo,
      create: (options = {}) => ('players' in options ? whole! : solo).create(options),
    });
    const hold = (intent: Event) => {
      if (!this.#awaitsRules) return;
      intent.stopImmediatePropagation();
      this.#early.push(intent);
    };
    this.addEventListener('simon-intent', hold, true);
  }

  get #awaitsRules() {
    return this.players != null && !whole;
  }

  protected override willUpdate(changed: PropertyValues) {
    if (!this.#awaitsRules) super.willUpdate(changed);
  }

  protected override render() {
    return html`${this.#awaitsRules ? this.#party.render(() => nothing) : nothing}${super.render()}`;
  }

  protected override readOptions() {
    return {
      mode: asKeyword(this.mode) ?? undefined,
      message: this.message ?? undefined,
      words: asWords(this.words) ?? undefined,
      ...(this.players != null && { players: asPlayers(this.players) }),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'simon-model': SimonModelElement;
  }
}
