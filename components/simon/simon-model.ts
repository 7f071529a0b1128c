import { property } from 'lit/decorators.js';
import type { SimonMode } from '../../channels/simon.js';
import { asKeyword, ModelElement } from '../../kit/elements.js';
import { simon } from '../../models/simon/simon.js';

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
 * @event {CustomEvent<SimonResult>} game-over - The game is lost. It bubbles, and is composed.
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

  constructor() {
    super(simon);
  }

  protected override readOptions() {
    return {
      mode: asKeyword(this.mode) ?? undefined,
      message: this.message ?? undefined,
      words: asWords(this.words) ?? undefined,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'simon-model': SimonModelElement;
  }
}
