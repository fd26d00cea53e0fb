// Abort signals, by the little that every runtime's have. React Native's lack `throwIfAborted` and `reason`.

import { fail, isObject, quote } from './errors';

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
