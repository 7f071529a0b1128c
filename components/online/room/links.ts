// Invitations in addresses. They are edited as text: `URLSearchParams` would re-encode the rest.
import { parseRoomCode } from '../../../channels/room.js';

/** A room, and how to enter it: to play, or as a screen that only shows the table. */
export interface Invitation {
  readonly code: string;
  readonly watch: boolean;
}

/**
 * The game is in the parameter's name, so that two rooms on one page each find their own. A router
 * may have moved it behind the `#`, a mail may have made `&amp;` of its `&`, and a tracker may have
 * added a second `?`.
 */
const PARAMETER = /([?&#])(?:amp;)?([\w-]+)-(room|watch)=([^?&#]*)/gi;

const parametersOf = (address: string) =>
  [...address.matchAll(PARAMETER)].map(([, , game, kind, value]) => ({
    game: game!.toLowerCase(),
    code: codeIn(value!),
    watch: kind!.toLowerCase() === 'watch',
  }));

/** The sentence round a link may end up in it. What is no code stays, for the form to say so. */
function codeIn(value: string) {
  const text = new URLSearchParams(`code=${value}`).get('code')!.trim();
  return parseRoomCode(/^\W*([a-z]{3}[\s-]?[a-z]{3})(?![a-z])/i.exec(text)?.[1]) ?? text;
}

export function withoutInvitation(address: string, game: string): string {
  const match = [...address.matchAll(PARAMETER)].find(([, , name]) => name!.toLowerCase() === game);
  if (!match) return address;
  const rest = address.slice(match.index + match[0].length).replace(/^[?&]/, match[1]!);
  return withoutInvitation(address.slice(0, match.index) + rest, game);
}

/** The page's address with the room's code. It never holds a seat's token. */
export function makeLink(page: string, game: string, { code, watch }: Invitation) {
  const [, base, fragment] = /^([^#]*)(.*)$/s.exec(withoutInvitation(page, game))!;
  const joint = !base!.includes('?') ? '?' : /[?&]$/.test(base!) ? '' : '&';
  return `${base}${joint}${game}-${watch ? 'watch' : 'room'}=${code}${fragment}`;
}

export function parseLink(address: string, game: string): Invitation | undefined {
  const found = parametersOf(address).find((one) => one.game === game && one.code);
  return found && { code: found.code, watch: found.watch };
}

/** Two groups of three are easier to read aloud and to type. */
export const groupCode = (code: string) => `${code.slice(0, 3)} ${code.slice(3)}`;

/** The code in what was typed or pasted: a code, or a message with a link to any game's room. */
export function parseCode(typed: string) {
  const codes = [typed, ...parametersOf(typed.slice(0, 4000)).map(({ code }) => code)];
  return codes.map(parseRoomCode).find(Boolean) ?? parseRoomCode(codeIn(typed));
}
