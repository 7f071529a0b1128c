// Each of these reads an option that came as text, from an attribute or a framework's template.
// What they cannot make sense of they leave as it is, for the model to refuse by name.

/** Forgives case and spaces: `House 3` is `house-3`. */
export const asKeyword = (value: unknown) =>
  typeof value === 'string'
    ? value
        .trim()
        .toLowerCase()
        .replace(/[\s_-]+|(?<=[a-z])(?=\d)/g, '-')
    : value;

export const asNumber = (value: unknown) =>
  typeof value === 'string' && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;

/** Present is true; so is `"true"`. Frameworks write `"false"`, and that is false. */
export function asFlag(value: unknown) {
  const keyword = asKeyword(value);
  return keyword === '' || keyword === 'true' || (keyword === 'false' ? false : value);
}

/** Text that is not JSON is left for the model to refuse by name. */
export function asJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** `"Ann, Cy:hard"`. What follows a name's last colon is its level. */
function parseEntrant(entry: string) {
  const [, name = entry, bot] = /^(.*):([^:]*)$/s.exec(entry) ?? [];
  return { name: name.trim(), bot };
}

export function asPlayers(value: unknown) {
  const given = asJson(value);
  const isText = typeof value === 'string' && !Array.isArray(given);
  const list: unknown = isText ? value.split(',').filter((entry) => entry.trim()) : given;
  if (!Array.isArray(list)) return list;
  // Rebuilt, so that equal players are equal JSON whatever the order of their keys.
  return list.map((entry: string | { name?: unknown; bot?: unknown } | null) => {
    const { name, bot } = typeof entry === 'string' ? parseEntrant(entry) : (entry ?? {});
    return { name, bot: asKeyword(bot) ?? undefined };
  });
}

export const kebabCase = (name: string) =>
  name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
