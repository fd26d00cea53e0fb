import { fail } from '../../core/errors';
import { type Args, numberFlag, textFlag } from '../command';
import type { Setup } from '../setup';
import { builtInPlayer, readSearchLimit, SEARCH_LIMITS } from './built-in';
import type { Contestant, Limits } from './contestant';
import { startModule } from './module';
import { supervise } from './supervise';
import { goFor, startEngine } from './ugi-client';

const DEFAULT_LIMITS: Limits = { timeoutMs: 10_000, ugiLimit: 'time:20' };

export const LIMIT_FLAGS = {
  timeout: {
    value: 'MS',
    help: `A player that takes longer over a move has hung. Default: ${DEFAULT_LIMITS.timeoutMs}.`,
  },
  'ugi-limit': {
    value: 'LIMIT',
    help: `What a UGI engine gets for a move: time:MS, depth:N or nodes:N. Default: ${DEFAULT_LIMITS.ugiLimit}.`,
  },
};

export function readLimits(args: Args): Limits {
  const ugiLimit = textFlag(args, 'ugi-limit') ?? DEFAULT_LIMITS.ugiLimit;
  goFor(ugiLimit);
  return { timeoutMs: numberFlag(args, 'timeout', SEARCH_LIMITS.time) ?? DEFAULT_LIMITS.timeoutMs, ugiLimit };
}

/** Nothing is started until the contestant is prepared or asked to play. */
export function contestantNamed(name: string, setup: Setup, { timeoutMs, ugiLimit }: Limits): Contestant {
  if (/^ugi:/i.test(name)) {
    const command = name.slice('ugi:'.length).trim() || fail('bad-option', 'ugi: needs a command after it.');
    const thinkingMs = readSearchLimit(ugiLimit)?.timeMs ?? 0;
    return supervise(() => startEngine(command, setup, goFor(ugiLimit)), thinkingMs + timeoutMs);
  }
  if (isModule(name)) return supervise(() => startModule(name), timeoutMs);
  return { play: builtInPlayer(name, setup, timeoutMs) };
}

/** What may be the files of a player: a module, or each word of an engine's command. */
export function filesOfPlayer(name: string): string[] {
  if (!/^ugi:/i.test(name)) return isModule(name) ? [name] : [];
  return (name.slice('ugi:'.length).match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ''),
  );
}

function isModule(name: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/i.test(name);
}
