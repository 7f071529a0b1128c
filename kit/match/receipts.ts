/** Names a move: its sender, and how many that one has sent. */
export type MoveId = readonly [sender: string, count: number];

/** An intent, with what is known of where it comes from. */
export interface Move<I = unknown> {
  readonly intent: I;
  /** The seat that sent it; null for a spectator. Left out for the host, which may do anything. */
  readonly seat?: number | null;
  /** The version of the game on which it was made. */
  readonly seen?: number;
  readonly id?: MoveId;
  /** Whether a bot makes it for a person. */
  readonly standIn?: boolean;
}

/** What is remembered of a seat's moves, as plain JSON. */
export interface Receipt {
  /** The last one, as JSON, and the version that it led to. */
  readonly text: string;
  readonly version: number;
  readonly id?: MoveId;
  /** The version that a stand-in's last move led to. */
  readonly standIn?: number;
  /** In a real-time room: the last one of each type, as JSON. */
  readonly latest?: Readonly<Record<string, string>>;
}

export const hasCounted = ({ id }: Move, last: Receipt | undefined) =>
  !!id && id[0] === last?.id?.[0] && id[1] <= last.id[1];

/**
 * Whether this move was made before its sender could see that the seat had moved already: by the
 * first half of a double tap, or by a stand-in. In real time, equal inputs are meant.
 */
export function isOvertaken(move: Move, last: Receipt | undefined, isRealTime: boolean) {
  const { seen = Infinity, standIn, intent } = move;
  if (!last || !(seen < last.version)) return false;
  if (standIn || seen < (last.standIn ?? 0)) return true;
  return !isRealTime && last.text === JSON.stringify(intent);
}

export const receiptFor = (move: Move, version: number, last: Receipt | undefined): Receipt => ({
  text: JSON.stringify(move.intent),
  version,
  id: move.id ?? last?.id,
  standIn: move.standIn ? version : last?.standIn,
});
