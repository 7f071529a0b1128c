import type { GameName } from '../../../channels/protocol.js';
import { textOf } from '../../../kit/bots/paths.js';
import { hasSecretTurns } from '../../../kit/bots/secret-turns.js';
import { seatsOf, Simulator, trialsOf } from '../../../kit/bots/simulator.js';
import type { DefinedModel } from '../../../kit/rules/definition.js';

const MOST_REMEMBERED = 1000;

/** By game, number of seats and options. */
const known = new Map<string, boolean>();

/** Whether a room may tell each seat only of its own turn. */
export function turnsAreSecret(model: DefinedModel<GameName>) {
  const { rules, options } = model.match();
  const { online } = rules;
  if (online.secretTurns !== undefined) return online.secretTurns;
  if (online.waitingFor || !rules.legal) return false;

  const seats = seatsOf(model);
  const key = textOf([rules.name, seats.length, { ...options, seed: null, players: null }]);
  if (known.has(key)) return known.get(key)!;
  if (known.size >= MOST_REMEMBERED) known.clear();
  known.set(key, hasSecretTurns(new Simulator(rules, seats), trialsOf(rules, options).setUp));
  return known.get(key)!;
}
