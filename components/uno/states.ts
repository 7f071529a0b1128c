import { DEFAULT_SETUP, emptyTable, noSecrets } from '../../channels/uno-common.js';
import type { UnoColor, UnoEvent, UnoState } from '../../channels/uno.js';

/** A hand-written model may send only some of the fields. */
export const withDefaults = (state: UnoState): UnoState => ({
  ...emptyTable(DEFAULT_SETUP),
  round: 1,
  ...Object.fromEntries(Object.entries(state).filter(([, value]) => value != null)),
});

export const withoutSecrets = (state: UnoState): UnoState => ({ ...state, ...noSecrets() });

export const lastEventId = ({ history }: UnoState) => history.at(-1)?.id ?? 0;

const gist = (event?: UnoEvent & { card?: string; color?: UnoColor }) =>
  [event?.type, event?.seat, event?.card, event?.color].join();

const company = ({ players }: UnoState) =>
  JSON.stringify(players.map(({ name, bot }) => [name, bot]));

/** Whether `next` is the same round as `last`, some moves on or none. */
export function isSequel(last: UnoState, next: UnoState) {
  const event = last.history.at(-1);
  return (
    (last.phase === next.phase || (last.phase === 'playing' && next.phase !== 'menu')) &&
    company(last) === company(next) &&
    gist(event) === gist(next.history.find(({ id }) => id === event?.id))
  );
}

/** What has happened since the last event of `seat` that is of one of `types`. */
export function eventsSince({ history }: UnoState, seat: number | null, types: readonly string[]) {
  const last = history.findLastIndex((event) => event.seat === seat && types.includes(event.type));
  return history.slice(last + 1);
}

/** The draws and swaps that have changed this seat's hand since it last played or passed. */
export const handChanges = (state: UnoState) =>
  eventsSince(state, state.seat, ['play', 'pass']).filter((event) =>
    event.type === 'swap'
      ? [event.seat, event.target].includes(state.seat!)
      : event.type === 'draw' && event.seat === state.seat,
  );
