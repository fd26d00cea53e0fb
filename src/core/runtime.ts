// Clock and abort-signal helpers that work in every supported runtime. For example, React Native's signals lack
// `throwIfAborted` and `reason`, and its JavaScript engine, Hermes, lacks some globals.

import { fail, isObject, quote } from './errors';

/** Returns a time in milliseconds, for measuring durations. Hermes has no `performance`, so it uses `Date`. */
export function now(): number {
  // eslint-disable-next-line no-undef -- guarded by the typeof check
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}

/** Every runtime has this method. AssemblyScript's types, which the kernels need, hide Node's declaration of it. */
declare const console: { error(error: unknown): void };

/** Reports an error that has no caller to throw it to. */
export function logError(error: unknown): void {
  console.error(error);
}

/** The longest delay that `setTimeout` supports. */
export const MAX_TIMER_MS = 2_147_483_647;

/** Throws `bad-option` unless `signal` is `undefined` or looks like an `AbortSignal`. */
export function checkSignal(signal: unknown): void {
  if (signal !== undefined && !(isObject(signal) && typeof signal.aborted === 'boolean')) {
    fail('bad-option', `signal must be an AbortSignal, not ${quote(signal)}.`);
  }
}

/** Returns the error to throw for an aborted signal: its `reason`, or an `AbortError` if it has none. */
export function reasonOf(signal: AbortSignal): unknown {
  return signal.reason ?? Object.assign(new Error('The call was aborted.'), { name: 'AbortError' });
}

/** Throws the signal's reason if it has been aborted. */
export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw reasonOf(signal);
}

/** Creates an `AbortController`. Hermes has none, so there it returns a stand-in with only the parts that we use. */
export function createAborter(): { readonly signal: AbortSignal; abort(): void } {
  // eslint-disable-next-line no-undef -- guarded by the typeof check
  if (typeof AbortController !== 'undefined') return new AbortController();
  const listeners = new Set<() => void>();
  const signal = {
    aborted: false,
    addEventListener: (_: string, listener: () => void) => listeners.add(listener),
    removeEventListener: (_: string, listener: () => void) => listeners.delete(listener),
  };
  const abort = (): void => {
    signal.aborted = true;
    for (const listener of listeners) listener();
  };
  return { signal: signal as unknown as AbortSignal, abort };
}
