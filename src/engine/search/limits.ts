// Checks the options of a call to a bot.

import { fail, quote } from '../../core/errors';
import { checkOptions, type OptionSpecs, SEED } from '../../core/options';
import type { CallLimits } from '../../core/search';
import { checkSignal, throwIfAborted } from '../../core/signal';

/** `clock` and `params` are the rest of an arena player's context, which can so be passed on whole. */
export const CALL_OPTIONS = { seed: SEED, timeMs: {}, signal: {}, clock: {}, params: {} };

export function checkCall(options: CallLimits, specs: OptionSpecs): void {
  checkOptions(options, specs);
  const { timeMs, signal } = options;
  if (timeMs !== undefined && !(Number.isFinite(timeMs) && timeMs >= 0)) {
    fail('bad-option', `timeMs must be a number from 0, not ${quote(timeMs)}.`);
  }
  checkSignal(signal);
  throwIfAborted(signal);
}
