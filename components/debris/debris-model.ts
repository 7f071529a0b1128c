import type { PropertyDeclarations } from 'lit';
import { debris } from '../../models/debris/debris.js';
import { asFlag, asNumber } from '../shared/attributes.js';
import { ModelElement } from '../shared/model-element.js';

/**
 * Owns a game of Space Debris, with its clock and its stored scores, and is the channel for the
 * views in it. Changing an option starts afresh, on the title screen.
 *
 * @tagname debris-model
 * @summary The rules of Space Debris.
 * @slot - Views, and anything else.
 * @event {CustomEvent<DebrisState>} debris-state - The game, on each change: 60 times a second in play.
 * @event {CustomEvent<Status>} debris-status - The last and best scores, and whether they are stored.
 * @event {CustomEvent<Save>} debris-saved - The save, in answer to the intent `save`.
 * @event {CustomEvent<Refusal>} debris-refused - An intent that changed nothing, and why.
 * @event {CustomEvent<DebrisResult>} game-over - A game was won or lost. It bubbles, and is composed.
 */
export class DebrisModelElement extends ModelElement<'debris'> {
  static override properties: PropertyDeclarations = { levels: {}, attract: {} };

  /**
   * How many levels make a run, from 1 to 10. The default is 10.
   * @attr
   */
  declare levels?: number | string | null;

  /**
   * Has a pilot fly a demonstration behind the title.
   * @attr
   */
  declare attract?: boolean | string | null;

  constructor() {
    super(debris);
  }

  protected override readOptions() {
    return { levels: asNumber(this.levels) ?? 10, attract: asFlag(this.attract) ?? false };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debris-model': DebrisModelElement;
  }
}
