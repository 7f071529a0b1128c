import type { GameName } from '../../channels/protocol.js';
import { copyState } from '../match/copy-state.js';
import { mistake } from './check-rules.js';
import type { GameDefinition } from './definition.js';
import { numberedPlayers } from './players.js';
import type { CompleteRules } from './rules.js';

/** The check looks at a new game, and again after each of these waits. */
const WAITS_MS = [0, 1000, 10_000];
const MOST_VALUES = 1000;

type Fields = Record<string, unknown>;

const refused = (reason: string) => mistake('online.predict', reason);
const SECRET = 'gives every client the whole state, so it cannot keep a secret';

/** Each value in a state, as its holder and its key there. */
function* valuesIn(holder: Fields, path: string): Generator<[Fields, string, string]> {
  const keys = Object.keys(holder);
  // An empty list may be a hand that is yet to be dealt.
  for (const key of Array.isArray(holder) && !keys.length ? ['0'] : keys) {
    const value = holder[key];
    if (typeof value === 'object' && value) yield* valuesIn(value as Fields, `${path}.${key}`);
    else if (!Object.isFrozen(holder)) yield [holder, key, `${path}.${key}`];
  }
}

const another = (value: unknown) =>
  typeof value === 'boolean'
    ? !value
    : typeof value === 'string'
      ? `${value}?`
      : Number(value ?? 0) + 1;

/** A value whose change shows to a seat, and not to the public. */
function findSecret(rules: CompleteRules<GameName>, state: Fields, seats: readonly number[]) {
  let count = 0;
  for (const [holder, key, path] of valuesIn(state, 'state')) {
    if (++count > MOST_VALUES) return;
    const [value, isThere] = [holder[key], key in holder];
    // Two new values, since the public may well see that an empty place has been filled.
    const showsTo = (seat: number | null) => {
      const [one, other] = [another(value), another(another(value))].map((changed) => {
        holder[key] = changed;
        return JSON.stringify(rules.view(state, seat));
      });
      return one !== other;
    };
    try {
      const seat = showsTo(null) ? undefined : seats.find(showsTo);
      if (seat !== undefined) return `seat ${seat} sees ${path}, and the public does not`;
    } catch {
      // No game has such a state.
    }
    if (isThere) holder[key] = value;
    else (holder as unknown as unknown[]).pop();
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
    const secret = findSecret(rules, copyState(model.match().state) as Fields, model.seats());
    if (secret) throw refused(`${SECRET}: ${secret}`);
  }
}
