// A migration gets fields that nothing has checked. What it cannot use, it leaves to be refused.
import { matchIdOf } from './match.js';

type Fields = Readonly<Record<string, unknown>>;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Version 2 came with house rules to mix. Refills are counted from the moment of opening. */
function toVersion2(save: Fields): Fields {
  const { match } = save;
  if (!isFields(match) || !isFields(match.round)) return save;
  const { stack, discards } = match.round;
  // Nothing could deflect a stack, so its kind is the top card's.
  const top: unknown = Array.isArray(discards) && discards.at(-1);
  const kind = ['skip', 'draw2'].find((face) => typeof top === 'string' && top.endsWith(face));
  const round = {
    ...match.round,
    stack: isFields(stack) ? { kind: kind ?? 'wild-draw4', ...stack } : stack,
    out: [],
    refills: 0,
    passed: [],
  };
  return { ...save, match: { ...match, id: matchIdOf(match.setup, match.botSeed), round } };
}

export const MIGRATIONS = [toVersion2];
