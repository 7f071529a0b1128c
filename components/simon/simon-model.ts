import type { PropertyDeclarations } from 'lit';
import type { SimonMode } from '../../channels/simon.js';
import { simon } from '../../models/simon/simon.js';
import { asKeyword } from '../shared/attributes.js';
import { ModelElement } from '../shared/model-element.js';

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
  static override properties: PropertyDeclarations = { mode: {}, message: {} };

  /**
   * `morse`, the default, spells words. `classic` is a plain random sequence.
   * @attr
   */
  declare mode?: SimonMode | null;

  /**
   * The page's own secret, up to 200 characters.
   * @attr
   */
  declare message?: string | null;

  constructor() {
    super(simon);
  }

  protected override readOptions() {
    return { mode: asKeyword(this.mode ?? 'morse'), message: this.message ?? undefined };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'simon-model': SimonModelElement;
  }
}
