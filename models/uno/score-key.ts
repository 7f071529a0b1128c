import { differences, houseOf, RULE_SETS } from '../../channels/uno-house.js';
import type { UnoRules, UnoSetup } from '../../channels/uno.js';

/** Names a set-up for its scores. One mix has one key, however it was spelt. */
export function scoreKeyOf(setup: UnoSetup): string {
  const house = houseOf(setup);
  const sets = Object.keys(RULE_SETS) as UnoRules[];
  const rules = sets.find((set) => !differences(house, { rules: set }).length) ?? 'classic';
  const changes = differences(house, { rules }).map((name) => `${name}=${house[name]}`);
  return [rules, setup.players.length, setup.swapCards, setup.target, ...changes].join('-');
}
