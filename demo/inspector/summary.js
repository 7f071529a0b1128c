function brief(value) {
  if (Array.isArray(value)) return `[${value.length}]`;
  if (value && typeof value === 'object') return value.code ?? '{…}';
  return JSON.stringify(typeof value === 'number' ? Number(value.toFixed(2)) : value);
}

const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/** What tells one row from the next, so it comes first. */
const LEADING = ['type', 'seat', 'phase'];
const rank = ([name]) => (LEADING.includes(name) ? LEADING.indexOf(name) : LEADING.length);

/** An event's detail in brief. Of a state, whose it is and what has changed. */
export function summarize({ detail, before }) {
  if (!detail || typeof detail !== 'object') return brief(detail);
  const fields = Object.entries(detail)
    .filter(([name, value]) => !before || name === 'seat' || differ(before[name], value))
    .sort((a, b) => rank(a) - rank(b));
  return fields.map(([name, value]) => `${name}: ${brief(value)}`).join(', ') || 'no change';
}

/** A bot moves inside the model and sends no intent, so its move shows only in Uno's history. */
export function describeBotMove({ detail, before }) {
  if (!before?.history?.length) return '';
  const move = detail.history.find(
    ({ id, type }) => id > before.history.at(-1).id && type !== 'reshuffle',
  );
  const player = detail.players[move?.seat];
  if (!player?.bot || move.type === 'deal') return '';
  return `${player.name} (bot): ${move.type} ${move.card ?? ''}`.trim();
}
