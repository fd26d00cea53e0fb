/** Milliseconds from some fixed moment. Hermes has no `performance`. */
export function now(): number {
  // eslint-disable-next-line no-undef -- it is looked for first
  return typeof performance === 'undefined' ? Date.now() : performance.now();
}

/** The longest that `setTimeout` waits. */
export const MAX_TIMER_MS = 2_147_483_647;
