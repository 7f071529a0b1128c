import { NAME_LENGTH, nameKey } from '../../channels/names.js';

/** What can be wrong with a name, in a player's words. */
export interface NameStrings {
  readonly yourName: string;
  readonly nameEmpty: string;
  readonly nameTooLong: (limit: number) => string;
  readonly nameRefused: string;
}

/** Keeps a right-to-left name from reordering the sentence round it. */
export const isolate = (name: string) => `\u2068${name}\u2069`;

/** The faults that need no server to find. */
export function nameComplaint(typed: string, text: NameStrings) {
  const { length } = [...typed.trim()];
  if (!nameKey(typed)) return text.nameEmpty;
  if (length > NAME_LENGTH) return text.nameTooLong(NAME_LENGTH);
}
