// Texts by key, with names in braces that stand for values.

/** What the names in a text stand for. */
export type TextValues = Readonly<Record<string, string | number>>;

/** Gives the text for a key, with its names filled in. */
export type Say<K extends string = string> = (key: K, values?: TextValues) => string;

/** Speaks from `wording`, and from `english` for the keys that it lacks. */
export function speaker<K extends string>(
  english: Readonly<Record<K, string>>,
  wording: Partial<Readonly<Record<K, string>>> = {},
): Say<K> {
  return (key, values = {}) =>
    (wording[key] ?? english[key]).replace(/\{(\w+)\}/g, (asWritten, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : asWritten,
    );
}

export function capitalised(word: string): string {
  return word[0].toUpperCase() + word.slice(1);
}
