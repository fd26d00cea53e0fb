// Clocks and abort signals, by the little that every runtime has. React Native's signals lack `throwIfAborted`
// and `reason`.

import { fail, isObject, quote } from './errors';

/** Milliseconds from some fixed moment. Hermes has no `performance`. */
export function now(): number {
  // eslint-disable-next-line no-undef -- it is looked for first
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}

/** The longest that `setTimeout` waits. */
export const MAX_TIMER_MS = 2_147_483_647;

export function checkSignal(signal: unknown): void {
  if (signal !== undefined && !(isObject(signal) && typeof signal.aborted === 'boolean')) {
    fail('bad-option', `signal must be an AbortSignal, not ${quote(signal)}.`);
  }
}

export function reasonOf(signal: AbortSignal): unknown {
  return signal.reason ?? Object.assign(new Error('The call was aborted.'), { name: 'AbortError' });
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw reasonOf(signal);
}

/** An `AbortController`. Hermes has none of its own, and gets as much of one as this package uses. */
export function createAborter(): { readonly signal: AbortSignal; abort(): void } {
  // eslint-disable-next-line no-undef -- it is looked for first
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
