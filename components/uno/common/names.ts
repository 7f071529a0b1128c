import type { UnoState } from '../../../channels/uno.js';
import type { UnoText } from '../strings.js';

/** A longer name is cut in sentences. Seats and score sheets cut names to the room that they have. */
const LONGEST_IN_A_SENTENCE = 32;
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The whole name, for a `<bdi>`, without the invisible marks that turn text round. */
export const plainName = (name = '') => name.replace(DIRECTION_CONTROLS, '');

function shorten(name: string) {
  if (name.length <= LONGEST_IN_A_SENTENCE) return name;
  const letters = [...name.matchAll(/\P{M}\p{M}*/gu)].map(([letter]) => letter);
  if (letters.length <= LONGEST_IN_A_SENTENCE) return name;
  // The end is kept, since that is where two long names of one family differ.
  return `${letters.slice(0, LONGEST_IN_A_SENTENCE - 11).join('')}…${letters.slice(-10).join('')}`;
}

/** A player's name as it goes into a sentence: short, and unable to reorder the words round it. */
export function nameOf({ players }: UnoState, seat: number) {
  const name = shorten(plainName(players[seat]?.name));
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

export const teamName = (text: UnoText, team: number) => text.team(team ? text.moons : text.stars);

/** Whoever wins when this seat does: its team, or else its player. */
export function sideName(state: UnoState, text: UnoText, seat: number) {
  const team = state.players[seat]?.team;
  return team == null ? nameOf(state, seat) : teamName(text, team);
}

export const areOneSide = ({ players }: UnoState, seat: number, other: number) =>
  seat === other || (players[seat]?.team != null && players[seat].team === players[other]?.team);
