// All that `<debris-field>` needs only for a team. It is fetched when a view first meets one.
import { nothing, type ReactiveElement } from 'lit';
import type { DebrisEvent } from '../../../channels/debris.js';
import { define, faceStyles, lookOf, type Status } from '../../../kit/elements.js';
import type { Commentary } from '../commentary.js';
import type { Doer } from '../scene/effects.js';
import { help, type Screen } from '../screens.js';
import type { FullState } from '../state.js';
import type { Wording } from '../wording.js';
import { DebrisRulesElement } from './debris-rules.js';
import { sharedKeyOf } from './key-sets.js';
import { RevisedEvents } from './revised-events.js';
import { keyTable, roster } from './roster.js';
import { nameTags, playerStrip, shares } from './standings.js';
import { TintedArt } from './team-art.js';
import { teamStyles } from './team.styles.js';
import type { Teammate } from './teammate.js';
import { teamWords, type WordedHost } from './words.js';

define('debris-rules', DebrisRulesElement);

type Drawn = Wording & { readonly state: FullState };

/** Four ships' worth of these would drown the rest, so only those of this screen's people are told. */
const PERSONAL: readonly string[] = ['shot', 'shield', 'respawn'];
/** A room has no title screen, so it explains the controls for this long. */
const HELP_TICKS = 300;

const isInRun = ({ phase }: FullState) => phase === 'playing' || phase === 'paused';

export class TeamView {
  static readonly styles = [faceStyles, teamStyles];

  readonly art: TintedArt;
  /** The seats of the people at this screen. */
  seats: readonly number[] = [];
  /** Those of the last state that have not been shown before. */
  newEvents: readonly DebrisEvent[] = [];

  readonly #host: ReactiveElement;
  readonly #countPads: () => number;
  readonly #words: ReturnType<typeof teamWords>;
  readonly #events = new RevisedEvents();
  #teammates: readonly Teammate[] = [];
  /** The seats that were out of lives in the state before the last. */
  #wereOut: readonly number[] = [];
  /** When this screen's player took their seat in a room. */
  #seatedTick?: number;
  #showsHelp = false;
  #drawn = '';

  constructor(host: ReactiveElement & WordedHost, countPads: () => number) {
    this.#host = host;
    this.#countPads = countPads;
    this.#words = teamWords(host);
    this.art = new TintedArt(host, () => this.#teammates);
  }

  get keyOf() {
    return this.seats.length > 1 ? sharedKeyOf : undefined;
  }

  /** Takes each state. In the one that it gives, `ship` and `lives` are the first person's here. */
  follow(state: FullState, status: Status | null): FullState {
    const { ships, tick } = state;
    const { seat: given, watching, pictures } = status ?? {};
    const isHere = (seat: number) =>
      !watching && (given === undefined ? !ships[seat]!.bot : seat === given);
    const seats = (this.seats = [...ships.keys()].filter(isHere));
    this.#wereOut = this.#teammates.flatMap(({ seat, ship }) => (ship.pod ? seat : []));
    this.#teammates = ships.map((ship, seat) => ({
      seat,
      ship,
      look: lookOf(status, seat),
      picture: pictures?.[seat],
      place: seats.indexOf(seat),
      isYou: seats.length === 1 && seat === seats[0],
    }));
    this.newEvents = this.#events.take(state);
    if (given != null && seats.length) this.#seatedTick ??= tick;
    const showsHelp = tick < (this.#seatedTick ?? -Infinity) + HELP_TICKS;
    // Most states differ only on the canvas.
    const drawn = this.#teammates
      .map(({ ship, look, picture, place }) => [
        ship.name,
        ship.bot,
        ship.away,
        ship.lives,
        ship.score,
        look.color,
        look.face,
        picture,
        place,
      ])
      .join();
    if (drawn !== this.#drawn || showsHelp !== this.#showsHelp) this.#host.requestUpdate();
    this.#drawn = drawn;
    this.#showsHelp = showsHelp;
    const ship = ships[seats[0]!] ?? state.ship;
    // Before the first tick, a room's countdown is where the banner would be.
    return { ...state, ship, lives: ship.lives ?? state.lives, banner: state.banner && tick > 0 };
  }

  forget() {
    this.#events.reset();
  }

  doerOf({ seat }: DebrisEvent): Doer {
    const doer = this.#teammates[seat!];
    return doer ? { isOwn: this.#isOwn(doer), tint: this.art.tintOf(doer) } : {};
  }

  /** Tells of the new events. `commentOn` is given those that need no name. */
  comment(commentOn: (events: DebrisEvent[]) => Commentary, { text }: Wording) {
    const doerOf = ({ seat }: DebrisEvent) => this.#teammates[seat!];
    const isCommon = (event: DebrisEvent) => {
      const doer = doerOf(event);
      if (event.type === 'death') return doer?.isYou;
      return !doer || this.#isOwn(doer) || !PERSONAL.includes(event.type);
    };
    const commentary = commentOn(this.newEvents.filter(isCommon));
    const { sounds, shown, spoken } = commentary;
    const words = this.#words(text.locale);
    for (const event of this.newEvents) {
      const doer = doerOf(event);
      const name = doer?.ship.name;
      if (!name) continue;
      if (event.type === 'join') shown.push(words.joined(name));
      if (event.type === 'out') shown.push(words.isOut(name));
      if (event.type === 'respawn' && this.#wereOut.includes(doer.seat))
        shown.push(words.isBack(name));
      if (event.type !== 'death' || doer.isYou) continue;
      sounds.add(this.#isOwn(doer) ? 'death' : 'shield');
      spoken.push(`${name}: ${text.shipLost}`);
    }
    return commentary;
  }

  renderTags(view: Drawn) {
    return isInRun(view.state) ? nameTags(this.#teammates, this.#worded(view)) : nothing;
  }

  renderPlayers(view: Drawn & { readonly touch: boolean }) {
    if (!isInRun(view.state)) return nothing;
    const controls = this.#showsHelp ? help({ ...view, isHosted: true }) : nothing;
    return playerStrip(this.#teammates, this.#worded(view), controls);
  }

  roster(screen: Screen) {
    return roster(this.#teammates, this.#worded(screen));
  }

  keys(screen: Screen) {
    const people = this.#teammates.filter(({ place }) => place >= 0);
    return people.length > 1 ? keyTable(people, this.#countPads(), this.#worded(screen)) : null;
  }

  shares(screen: Screen) {
    return shares(this.#teammates, this.#worded(screen));
  }

  #worded<View extends Wording>(view: View) {
    return { ...view, words: this.#words(view.text.locale) };
  }

  /** Whoever only watches follows everyone. */
  #isOwn({ place }: Teammate) {
    return place >= 0 || !this.seats.length;
  }
}
