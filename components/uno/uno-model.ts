import type { PropertyDeclarations } from 'lit';
import { DEFAULT_SETUP } from '../../channels/uno-common.js';
import type { UnoEntrant, UnoPosition, UnoRules } from '../../channels/uno.js';
import { uno } from '../../models/uno/uno.js';
import { asKeyword, asNumber } from '../shared/attributes.js';
import { ModelElement } from '../shared/model-element.js';

/** Text that is not JSON is left for the model to refuse by name. */
function asJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** `"Ann, Cy:hard"`. What follows a name's last colon is its level. */
function parseEntrant(entry: string) {
  const [, name = entry, bot] = /^(.*):([^:]*)$/s.exec(entry) ?? [];
  return { name: name.trim(), bot };
}

function asPlayers(value: unknown) {
  const given = asJson(value);
  const list: unknown =
    typeof value === 'string' && !Array.isArray(given) ? value.split(',') : given;
  if (!Array.isArray(list)) return list;
  // Rebuilt, so that equal players are equal JSON whatever the order of their keys.
  return list.map((entry: string | Partial<UnoEntrant> | null) => {
    const { name, bot } = typeof entry === 'string' ? parseEntrant(entry) : (entry ?? {});
    return { name, bot: asKeyword(bot) ?? undefined };
  });
}

function asPosition(value: unknown) {
  const position = asJson(value);
  if (!position || typeof position !== 'object' || Array.isArray(position)) return position;
  return Object.fromEntries(Object.entries(position).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * @tagname uno-model
 * @summary Runs a match of Uno and its bots, keeps it in storage, and is the channel of its views.
 *
 * @event {CustomEvent<UnoState>} uno-state - The public view, then one for each person, on every change.
 * @event {CustomEvent<Status>} uno-status - Scores, storage, and whether there is a match to continue.
 * @event {CustomEvent<Save<'uno'>>} uno-saved - The save, in answer to the intent `save`.
 * @event {CustomEvent<Refusal<'uno'>>} uno-refused - An intent was refused, and nothing has changed.
 * @event {CustomEvent<UnoResult>} game-over - A match was won: `{ game, score, winner, scores }`. It bubbles.
 *
 * @slot - Views, and anything else.
 */
export class UnoModelElement extends ModelElement<'uno'> {
  static override properties: PropertyDeclarations = {
    players: {},
    rules: {},
    swapCards: { attribute: 'swap-cards' },
    target: {},
    position: {},
  };

  /**
   * 2 to 10 players, as `"Ann, Bo, Cy:hard"` or `[{ name, bot? }]`. With them the match starts
   * dealt; without, on the menu.
   * @attr
   */
  declare players?: string | readonly UnoEntrant[] | null;

  /**
   * `classic` (the default), `house-1`, `house-2` or `house-3`.
   * @attr
   */
  declare rules?: UnoRules | null;

  /**
   * The number of Swap Hands cards, 0 to 4. The default is 1.
   * @attr swap-cards
   */
  declare swapCards?: number | string | null;

  /**
   * The score that wins the match, by default 500; 0 means one round.
   * @attr
   */
  declare target?: number | string | null;

  /**
   * Lays out the first round: `{ hands, top?, color?, drawPile?, turn?, direction? }`, or its JSON.
   * @attr
   */
  declare position?: UnoPosition | string | null;

  constructor() {
    super(uno);
  }

  // Defaults are filled in, so that to write one out is no change.
  protected override readOptions() {
    return {
      players: asPlayers(this.players) ?? undefined,
      rules: asKeyword(this.rules ?? DEFAULT_SETUP.rules),
      swapCards: asNumber(this.swapCards ?? DEFAULT_SETUP.swapCards),
      target: asNumber(this.target ?? DEFAULT_SETUP.target),
      position: asPosition(this.position) ?? undefined,
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-model': UnoModelElement;
  }
}
