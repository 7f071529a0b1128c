function brief(value) {
  if (Array.isArray(value)) return `[${value.length}]`;
  if (value && typeof value === 'object') return value.code ?? '{…}';
  return JSON.stringify(typeof value === 'number' ? Number(value.toFixed(2)) : value);
}

const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);

/** An event's detail in one line. Of a state, whose it is and what has changed. */
export function summarize({ detail, before }) {
  if (!detail || typeof detail !== 'object') return brief(detail);
  const fields = Object.entries(detail).filter(
    ([name, value]) => !before || name === 'seat' || differ(before[name], value),
  );
  return fields.map(([name, value]) => `${name}: ${brief(value)}`).join(', ') || 'no change';
}
