// Validation of stored JSON, shared by `restoreGame`, `restoreMatch` and the other `restore…` functions.

import { fail, isEngineError, isObject, quote, refuse, type Result } from './errors';
import { checkOption } from './options';

/** An object parsed from JSON, whose fields have not been validated yet. */
export type Stored = Readonly<Record<string, unknown>>;

/**
 * Validates stored JSON by rebuilding the value from scratch and comparing the two. Any difference means that `data` is
 * inconsistent. The result holds the rebuilt value, so it shares nothing with `data`.
 *
 * @param name - The key of the value in the result, also used in error messages.
 * @param kind - The `kind` field that `data` must have.
 * @param rebuild - Recreates the value from its essential fields, such as the options and moves, by calling the
 *   ordinary functions that validate their input.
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
    const result: Record<string, unknown> = { ok: true };
    result[name] = value;
    return result as Result<Record<K, T>>;
  } catch (error) {
    return refuse('bad-data', `Cannot restore the ${name}: ${causeOf(error)}`);
  }
}

/**
 * Returns the message for an error caught while restoring. A getter or proxy in the data can throw anything, including
 * another proxy, so even inspecting the error can throw.
 */
function causeOf(error: unknown): string {
  const unreadable = 'it cannot be read.';
  try {
    return isEngineError(error) ? error.message : unreadable;
  } catch {
    return unreadable;
  }
}

/** Returns `data` if it is an object with this `kind` and a supported `version`. Otherwise throws `bad-data`. */
export function storedOfKind(kind: string, data: unknown): Stored {
  // These messages follow a lead-in such as "Cannot restore the game: ", so they call the data "it".
  const stored = storedObject('it', data);
  if (stored.kind !== kind) fail('bad-data', `its kind is ${quote(stored.kind)}, not "${kind}".`);
  if (stored.version !== 1) {
    fail('bad-data', `its version is ${quote(stored.version)}; this release reads only version 1.`);
  }
  return stored;
}

/** Returns `value` if it is an object. Otherwise throws `bad-data`, calling the value `name`. */
export function storedObject(name: string, value: unknown): Stored {
  return isObject(value) ? value : fail('bad-data', `${name} must be an object, not ${quote(value)}.`);
}

/** Returns `value` if it is a whole number that fits in a bitboard, as every stored count does too. Otherwise throws. */
export function storedInteger(name: string, value: unknown): number {
  checkOption(name, value, BITS);
  // `| 0` turns -0 into 0.
  return (value as number) | 0;
}

const BITS = { range: [0, 1_073_741_824] } as const;

/** Returns `value` if it is an array of at most `maxLength` entries. Otherwise throws `bad-data`. */
export function storedList(name: string, value: unknown, maxLength: number): readonly unknown[] {
  if (!Array.isArray(value)) return fail('bad-data', `${name} must be an array, not ${quote(value)}.`);
  return value.length > maxLength ? fail('bad-data', `${name} has more than ${maxLength} entries.`) : value;
}

/**
 * Throws `bad-data` unless `actual` deeply equals `expected`, ignoring key order. The recursion follows `expected`, so
 * the work is bounded however large or deep the untrusted `actual` is.
 */
export function checkSame(actual: unknown, expected: unknown, path: string): void {
  if (Array.isArray(expected)) {
    const list = storedList(path, actual, expected.length);
    expected.forEach((item, index) => checkSame(list[index], item, `${path}[${index}]`));
  } else if (isObject(expected)) {
    const stored = storedObject(path, actual);
    const extra = Object.keys(stored).find((key) => !Object.hasOwn(expected, key));
    if (extra !== undefined) fail('bad-data', `${path} has an unknown field, ${quote(extra)}.`);
    for (const key in expected) {
      // Equal values are skipped here, because building their paths would be most of the work.
      if (stored[key] !== expected[key]) checkSame(stored[key], expected[key], `${path}.${key}`);
    }
  } else if (actual !== expected) {
    fail('bad-data', `${path} is ${quote(actual)}, but the other fields imply ${quote(expected)}.`);
  }
}
