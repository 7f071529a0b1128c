import {
  findConflicts,
  houseOf,
  maxHandSize,
  type HouseConflict,
} from '../../channels/uno-house.js';
import { UNO_LIMITS, type UnoSetup } from '../../channels/uno.js';

/** Why a mix is refused, as an option and a complaint that names the other; or null. */
export function describeConflict(setup: UnoSetup): [option: string, complaint: string] | null {
  const house = houseOf(setup);
  const seats = setup.players.length;
  const [conflict] = findConflicts(house, seats);
  if (!conflict) return null;
  const { stacking, mercy, handSize } = house;
  const complaints: Record<HouseConflict, string> = {
    'chains/stacking': `can be any only while "stacking" is off, not ${stacking}`,
    'deflect/stacking': `needs "stacking" to be draw2, same, up or any, not ${stacking}`,
    'teams/mercy': `needs "mercy" to be 0, not ${mercy}`,
    'teams/players': `needs 4, 6, 8 or 10 "players", not ${seats}`,
    'handSize/players': `takes ${UNO_LIMITS.minHandSize} to ${maxHandSize(seats)} with ${seats} "players", not ${handSize}`,
  };
  return [conflict.split('/')[0]!, complaints[conflict]];
}
