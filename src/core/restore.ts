import { fail, isEngineError, isObject, quote, refuse, type Result } from './errors';

export type Stored = Readonly<Record<string, unknown>>;

/**
 * Checks stored JSON by making the value again. `rebuild` takes the few fields that the rest follow from
 * through the ordinary, checked functions, and whatever then differs from `data` is the inconsistency.
 * The caller gets the new value, so nothing of `data` is trusted or shared.
 */
export function restore<K extends string, T>(
  name: K,
  kind: string,
  data: unknown,
  rebuild: (stored: Stored) => T,
): Result<Readonly<Record<K, T>>> {
  try {
    const value = rebuild(storedOfKind(kind, data));
    checkSame(data, value, name);
    return { ok: true, ...({ [name]: value } as Record<K, T>) };
  } catch (error) {
    return refuse('bad-data', `Cannot restore the ${name}: ${causeOf(error)}`);
  }
}

/** A getter or a proxy can throw anything on any read, even another such proxy. */
function causeOf(error: unknown): string {
  const unreadable = 'it cannot be read.';
  try {
    return isEngineError(error) ? error.message : unreadable;
  } catch {
    return unreadable;
  }
}

export function storedOfKind(kind: string, data: unknown): Stored {
  const stored = storedObject('it', data);
  if (stored.kind !== kind) fail('bad-data', `its kind is ${quote(stored.kind)}, not "${kind}".`);
  if (stored.version !== 1) {
    fail('bad-data', `its version is ${quote(stored.version)}; this release reads 1.`);
  }
  return stored;
}

export function storedObject(name: string, value: unknown): Stored {
  return isObject(value) ? value : fail('bad-data', `${name} must be an object, not ${quote(value)}.`);
}

export function storedList(name: string, value: unknown, most: number): readonly unknown[] {
  if (!Array.isArray(value)) return fail('bad-data', `${name} must be a list, not ${quote(value)}.`);
  return value.length > most ? fail('bad-data', `${name} has more than ${most} entries.`) : value;
}

/** Follows `expected`, so the work is bounded however large or deep `actual` is. Key order does not matter. */
export function checkSame(actual: unknown, expected: unknown, path: string): void {
  if (Array.isArray(expected)) {
    const list = storedList(path, actual, expected.length);
    expected.forEach((item, index) => checkSame(list[index], item, `${path}[${index}]`));
  } else if (isObject(expected)) {
    const stored = storedObject(path, actual);
    const extra = Object.keys(stored).find((key) => !Object.hasOwn(expected, key));
    if (extra !== undefined) fail('bad-data', `${path} has an unknown field, ${quote(extra)}.`);
    for (const key in expected) checkSame(stored[key], expected[key], `${path}.${key}`);
  } else if (actual !== expected) {
    fail('bad-data', `${path} is ${quote(actual)}, but the rest makes it ${quote(expected)}.`);
  }
}
