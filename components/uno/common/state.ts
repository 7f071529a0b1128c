// Questions that the views ask of a state.
import { DEFAULT_SETUP, emptyTable, findMove, noSecrets } from '../../../channels/uno-common.js';
import { houseOf } from '../../../channels/uno-house.js';
import type { UnoEvent, UnoHouse, UnoMove, UnoState } from '../../../channels/uno.js';

export { findMove };

export type TableState = UnoState & { readonly house: UnoHouse };

/** As many events as a model's own state holds of a long round. */
const KEPT_EVENTS = 500;

/** A hand-written model may send only some of the fields. */
export const withDefaults = (state: UnoState): TableState => ({
  ...emptyTable(DEFAULT_SETUP),
  round: 1,
  house: houseOf({ rules: state.rules }),
  ...Object.fromEntries(Object.entries(state).filter(([, value]) => value != null)),
});

export const withoutSecrets = (state: TableState): TableState => ({ ...state, ...noSecrets() });

export const lastEventId = ({ history }: UnoState) => history.at(-1)?.id ?? 0;

/** If the model sends no `matchId`, the players stand in for it. */
const roundId = ({ matchId, players, round, phase }: UnoState) =>
  JSON.stringify([matchId ?? players.map(({ name, bot }) => [name, bot]), round, phase === 'menu']);

/** Whether `next` is of another match or round, or goes back to a save of this one. */
export const startsAfresh = (last: UnoState, next: UnoState) =>
  roundId(last) !== roundId(next) ||
  (next.history.length > 0 && lastEventId(next) < lastEventId(last));

/** A state from a server may carry only recent events. This puts the earlier ones back. */
export function withEarlierEvents(state: TableState, last?: TableState): TableState {
  const first = state.history[0]?.id ?? Infinity;
  const earlier = last?.history.filter(({ id }) => id < first) ?? [];
  if (!earlier.length) return state;
  return { ...state, history: [...earlier, ...state.history].slice(-KEPT_EVENTS) };
}

export const isMyTurn = ({ phase, seat, turn }: UnoState) => phase === 'playing' && seat === turn;

export const playsOf = ({ legal }: UnoState, card?: string) =>
  legal.filter(
    (move): move is UnoMove & { type: 'play' } => move.type === 'play' && move.card === card,
  );

/** The card that this seat could play out of turn. */
export const jumpInCard = (state: UnoState) =>
  state.house?.jumpIn && !isMyTurn(state) ? findMove(state, 'play')?.card : undefined;

const CHOICES: readonly UnoEvent['type'][] = [
  'play',
  'pass',
  'choose-color',
  'challenge',
  'catch',
  'call-uno',
  'jump-in',
];

/** Whether an event is its seat's own doing, and not something that happened to it. */
export const isChoice = (event: UnoEvent) =>
  event.type === 'draw' ? event.reason === 'turn' : CHOICES.includes(event.type);

/** What has happened since the last event of `seat` that is of one of `types`. */
export function eventsSince(
  { history }: UnoState,
  seat: number | null,
  types: readonly UnoEvent['type'][],
) {
  const last = history.findLastIndex((event) => event.seat === seat && types.includes(event.type));
  return history.slice(last + 1);
}

/** Whether an event gave this seat another hand. */
export const replacesHand = ({ seat }: UnoState, event: UnoEvent) =>
  event.type === 'swap'
    ? event.seat === seat || event.target === seat
    : event.type === 'rotate' && event.got.length > 0;

/** The events that have brought this seat cards since it last played or passed. */
export const handChanges = (state: UnoState) =>
  eventsSince(state, state.seat, ['play', 'pass']).filter(
    (event) => replacesHand(state, event) || (event.type === 'draw' && event.seat === state.seat),
  );
