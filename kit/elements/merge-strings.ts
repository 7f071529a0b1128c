type Table = Record<string, unknown>;
type Phrase = (...values: unknown[]) => unknown;
type Warn = (problem: string) => void;

const isTable = (value: unknown): value is Table => typeof value === 'object' && value !== null;

function mergeEntry(english: unknown, given: unknown, key: string, warn: Warn): unknown {
  if (given == null) return english;
  if (typeof english === 'function' && typeof given === 'string') return () => given;
  if (typeof given !== typeof english || Array.isArray(given) !== Array.isArray(english)) {
    warn(
      `"${key}" takes ${Array.isArray(english) ? 'a list' : `a value of type ${typeof english}`}`,
    );
    return english;
  }
  if (typeof given === 'function') {
    return (...values: unknown[]) => {
      try {
        return String((given as Phrase)(...values) ?? (english as Phrase)(...values));
      } catch (error) {
        warn(`"${key}" threw ${String(error)}`);
        return (english as Phrase)(...values);
      }
    };
  }
  if (!isTable(english) || !isTable(given) || Array.isArray(given)) return given;
  const merged = { ...english };
  for (const name in english) {
    merged[name] = mergeEntry(english[name], given[name], `${key}.${name}`, warn);
  }
  return merged;
}

/** A page's words over the English ones. An entry that would break a render stays English. */
export function mergeStrings<T extends { readonly locale: string }>(
  english: T,
  given: unknown,
  warn: Warn,
) {
  const merged = mergeEntry(english, given === '' ? null : given, 'strings', warn) as T;
  if (merged.locale === english.locale) return merged;
  try {
    const [locale] = Intl.getCanonicalLocales(merged.locale.trim().replaceAll('_', '-'));
    return { ...merged, locale };
  } catch {
    warn('"strings.locale" takes a language tag, such as "pt-BR"');
    return { ...merged, locale: english.locale };
  }
}
