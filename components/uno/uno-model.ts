import { property } from 'lit/decorators.js';
import { DEFAULT_SETUP } from '../../channels/uno-common.js';
import { HOUSE_OPTIONS, houseOf, type HouseOption } from '../../channels/uno-house.js';
import type { UnoEntrant, UnoHouse, UnoPosition, UnoRules } from '../../channels/uno.js';
import {
  asFlag,
  asJson,
  asKeyword,
  asNumber,
  asPlayers,
  ModelElement,
} from '../../kit/elements.js';
import { unoOnPage } from '../../models/uno/page.js';

function asPosition(value: unknown) {
  const position = asJson(value);
  if (!position || typeof position !== 'object' || Array.isArray(position)) return position;
  return Object.fromEntries(Object.entries(position).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Reads a house rule by the kind of its value. */
function asHouseRule(name: HouseOption, value: unknown) {
  const kind = typeof houseOf(DEFAULT_SETUP)[name];
  if (value == null) return undefined;
  if (kind === 'boolean') return asFlag(value);
  if (kind === 'number') return asNumber(value);
  const keyword = asKeyword(value);
  return keyword === 'draw-2' ? 'draw2' : keyword;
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
  /**
   * 2 to 10 players, as `"Ann, Bo, Cy:hard"` or `[{ name, bot? }]`. With them the match starts
   * dealt; without, on the menu.
   */
  @property() players?: string | readonly UnoEntrant[] | null;

  /**
   * `classic` (the default), `house-1`, `house-2` or `house-3`. It gives the house rules their
   * starting values.
   */
  @property() rules?: UnoRules | null;

  /**
   * The number of Swap Hands cards, 0 to 4. The default is 1.
   */
  @property({ attribute: 'swap-cards' }) swapCards?: number | string | null;

  /**
   * The score that wins the match, by default 500; 0 means one round.
   */
  @property() target?: number | string | null;

  /**
   * Lays out the first round: `{ hands, top?, color?, drawPile?, turn?, direction? }`, or its JSON.
   */
  @property() position?: UnoPosition | string | null;

  /**
   * The cards dealt to each player, 2 to 12, and at most 90 in all. Classic deals 7.
   */
  @property({ attribute: 'hand-size' }) handSize?: number | string | null;

  /**
   * With a playable card, a player can neither draw nor pass.
   */
  @property({ attribute: 'forced-play' }) forcedPlay?: boolean | string | null;

  /**
   * A player who draws goes on drawing until a card is playable.
   */
  @property({ attribute: 'draw-until-playable' }) drawUntilPlayable?: boolean | string | null;

  /**
   * What may follow a play in the same turn: `off`, `numbers` or `any`.
   */
  @property() chains?: UnoHouse['chains'] | null;

  /**
   * Which cards answer a draw card: `off`, `draw2`, `same`, `up`, `any` or `turns`.
   */
  @property() stacking?: UnoHouse['stacking'] | null;

  /**
   * A playable Reverse or Skip sends a stack on.
   */
  @property() deflect?: boolean | string | null;

  /**
   * A bluffed Wild Draw Four: `challenge` lets it be challenged, `free` allows it, `strict` refuses it.
   */
  @property({ attribute: 'wild-draw4' }) wildDraw4?: UnoHouse['wildDraw4'] | null;

  /**
   * A 7 swaps hands with another player, and a 0 passes every hand on.
   */
  @property({ attribute: 'seven-zero' }) sevenZero?: boolean | string | null;

  /**
   * The very card that is on top may be played out of turn.
   */
  @property({ attribute: 'jump-in' }) jumpIn?: boolean | string | null;

  /**
   * The cards that a missed UNO costs, 0 to 10. In Classic it is 2.
   */
  @property({ attribute: 'uno-penalty' }) unoPenalty?: number | string | null;

  /**
   * Only a number can be a last card.
   */
  @property({ attribute: 'number-finish' }) numberFinish?: boolean | string | null;

  /**
   * A player with this many cards, 15 to 50, is out of the round. 0 is off.
   */
  @property() mercy?: number | string | null;

  /**
   * Even seats play against odd ones, with 4, 6, 8 or 10 players.
   */
  @property() teams?: boolean | string | null;

  constructor() {
    super(unoOnPage);
  }

  // Defaults are filled in, so that to write one out is no change. House rules have none: `rules` does.
  protected override readOptions() {
    return {
      players: asPlayers(this.players) ?? undefined,
      rules: asKeyword(this.rules ?? DEFAULT_SETUP.rules),
      swapCards: asNumber(this.swapCards ?? DEFAULT_SETUP.swapCards),
      target: asNumber(this.target ?? DEFAULT_SETUP.target),
      position: asPosition(this.position) ?? undefined,
      ...Object.fromEntries(HOUSE_OPTIONS.map((name) => [name, asHouseRule(name, this[name])])),
    };
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'uno-model': UnoModelElement;
  }
}
