/** Milliseconds from some fixed moment. Hermes has no `performance`. */
export function now(): number {
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}

/** The longest that `setTimeout` waits. */
export const MAX_TIMER_MS = 2_147_483_647;
