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
