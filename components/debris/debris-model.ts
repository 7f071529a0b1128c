import { property } from 'lit/decorators.js';
import type { DebrisEntrant } from '../../channels/debris.js';
import { asFlag, asKeyword, asNumber, asPlayers, ModelElement } from '../../kit/elements.js';
import { debris } from '../../models/debris/debris.js';

/**
 * Owns a game of Space Debris, with its clock and its stored scores and unfinished run, and is the channel for the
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
  /** A team of 1 to 4, as `"Ann, Bo, Cy:normal"` or `[{ name, bot? }]`. Without it, the player chooses. */
  @property() players?: string | readonly DebrisEntrant[] | null;

  /** How many levels make a run, from 1 to 10. The default is 10. */
  @property() levels?: number | string | null;

  /** Has a pilot fly a demonstration behind the title. */
  @property() attract?: boolean | string | null;

  /** `easy`, `normal` or `hard`. Without it, the player chooses. */
  @property() difficulty?: string | null;

  /** How many ships a run starts with, from 1 to 9. The default is 3. */
  @property() lives?: number | string | null;

  /** Levels go on, and go on getting harder. Without it, the player chooses; `false` rules it out. */
  @property() endless?: boolean | string | null;

  /** At each start, the field takes the shape of the view's box, from 1:2 to 5:2. On a phone, it does so by default. */
  @property() fit?: boolean | string | null;

  /** A fixed shape for the field: its width over its height, from 0.5 to 2.5. */
  @property() aspect?: number | string | null;

  constructor() {
    super(debris);
  }

  protected override readOptions() {
    return {
      players: asPlayers(this.players) ?? undefined,
      levels: asNumber(this.levels) ?? 10,
      attract: asFlag(this.attract) ?? false,
      difficulty: asKeyword(this.difficulty) ?? undefined,
      lives: asNumber(this.lives) ?? undefined,
      endless: asFlag(this.endless) ?? undefined,
      fit: asFlag(this.fit) ?? undefined,
      aspect: asNumber(this.aspect) ?? undefined,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'debris-model': DebrisModelElement;
  }
}
