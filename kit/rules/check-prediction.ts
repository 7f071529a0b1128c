import type { GameName } from '../../channels/protocol.js';
import { copyState } from '../match/copy-state.js';
import { mistake } from './check-rules.js';
import type { GameDefinition } from './definition.js';
import { numberedPlayers } from './players.js';
import type { CompleteRules } from './rules.js';

/** The check looks at a new game, and again after each of these waits. */
const WAITS_MS = [0, 1000, 10_000];
/** Of a long list, such as a grid's row, it tries only the first items. */
const MOST_ITEMS = 12;
const MOST_VALUES = 1000;

type Fields = Record<string, unknown>;

/** Somewhere in a state that holds a number, a text, a flag or nothing. */
interface Place {
  readonly path: string;
  readonly value: unknown;
  readonly neighbours: readonly unknown[];
  put(value: unknown): unknown;
}

const refused = (reason: string) => mistake('online.predict', reason);
const SECRET = 'gives every client the whole state, so it cannot keep a secret';

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

const entriesOf = (holder: object): [unknown, unknown][] =>
  holder instanceof Map || holder instanceof Set ? [...holder.entries()] : Object.entries(holder);

/** The first object in a value that is none of these kinds. */
function findOther(value: unknown, path: string, kinds: readonly unknown[]): string | undefined {
  if (!isObject(value)) return;
  const kind = (Object.getPrototypeOf(value) as object | null)?.constructor ?? Object;
  if (!kinds.includes(kind)) return `${path} is a ${kind.name}`;
  for (const [key, field] of entriesOf(value)) {
    const found = findOther(field, `${path}.${String(key)}`, kinds);
    if (found) return found;
  }
}

function* placesIn(holder: object, path: string): Generator<Place> {
  if (holder instanceof Set || Object.isFrozen(holder)) return;
  const isList = Array.isArray(holder);
  const entries = entriesOf(holder).slice(0, isList ? MOST_ITEMS : Infinity);
  const neighbours = isList
    ? entries.map(([, value]) => value).filter((one) => !isObject(one))
    : [];
  // An empty list may be a hand that is yet to be dealt.
  if (isList && !entries.length) {
    const put = (item: unknown) => void holder.splice(0, 1, ...(item === undefined ? [] : [item]));
    yield { path: `${path}.0`, value: undefined, neighbours, put };
  }
  for (const [key, value] of entries) {
    const put = (other: unknown) =>
      holder instanceof Map ? holder.set(key, other) : ((holder as Fields)[key as string] = other);
    if (isObject(value)) yield* placesIn(value, `${path}.${String(key)}`);
    else yield { path: `${path}.${String(key)}`, value, neighbours, put };
  }
}

/** What else might stand in a place. A number may be that of a seat. */
function valuesFor({ value, neighbours }: Place, seats: readonly number[]) {
  if (typeof value === 'boolean') return [true, false];
  const others = typeof value === 'string' ? [`${value}?`] : [Number(value ?? 0) + 1, ...seats];
  return [...new Set([value, ...others, ...neighbours])];
}

/** A place where a seat can tell two values apart, and the public cannot. */
function findSecret(rules: CompleteRules<GameName>, state: object, seats: readonly number[]) {
  for (const place of [...placesIn(state, 'state')].slice(0, MOST_VALUES)) {
    const seen = (value: unknown, seat: number | null) => {
      place.put(value);
      return JSON.stringify(rules.view(state, seat));
    };
    const byPublicView = new Map<string, unknown>();
    for (const value of valuesFor(place, seats)) {
      try {
        const publicView = seen(value, null);
        if (!byPublicView.has(publicView)) byPublicView.set(publicView, value);
        const twin = byPublicView.get(publicView);
        const seat =
          twin === value ? undefined : seats.find((one) => seen(value, one) !== seen(twin, one));
        if (seat !== undefined) return `seat ${seat} sees ${place.path}, and the public does not`;
      } catch {
        // No game has such a state.
      }
    }
    place.put(place.value);
  }
}

/** Throws if a game asks for prediction and cannot have it. */
export function checkPrediction(game: GameDefinition<GameName, never>) {
  const { rules } = game;
  const { online } = rules;
  if (!online.predict) return;
  if (!rules.clock) throw refused('needs a "clock"');
  const turnRule = (['nextRound', 'grace', 'followUp'] as const).find((name) => !!online[name]);
  if (turnRule) throw refused(`does not go with "online.${turnRule}"`);
  if (rules.redeal) throw refused(`${SECRET}: "redeal" says that this game has some`);

  let model;
  try {
    const seating = online.seating?.(numberedPlayers(online.maxSeats));
    model = game.create({ ...seating, seed: 'secrets' } as never);
  } catch {
    // It needs options that only a room's host can give.
    return;
  }
  for (const intent of rules.replay?.opening?.(model.match().state) ?? [])
    model.send(intent as never);
  for (const ms of WAITS_MS) {
    model.advance(ms);
    const { state } = model.match();
    const unfit =
      findOther(state, 'state', [Object, Array, Map, Set]) ??
      findOther(model.view(), 'view', [Object, Array]);
    if (unfit) throw refused(`needs plain data, which can be sent: ${unfit}`);
    const secret = findSecret(rules, copyState(state) as object, model.seats());
    if (secret) throw refused(`${SECRET}: ${secret}`);
  }
}
