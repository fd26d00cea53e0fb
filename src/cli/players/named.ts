// Creates a player from its command-line name, and reads the flags that limit players.

import { constants, existsSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fail, isEngineError, messageOf } from '../../core/errors';
import { type Args, numberFlag, textFlag } from '../command';
import { ENDGAMES_FLAG, readEndgames, type Setup } from '../setup';
import { builtInPlayer, isSearchPlayer, readSearchLimit, SEARCH_LIMITS } from './built-in';
import { changedFile, fingerprintOf } from './fingerprint';
import { startModule } from './module';
import { type Limits, type ManagedPlayer, type Session, supervise } from './supervise';
import { goCommand, startEngine } from './ugi-client';

const DEFAULT_LIMITS: Limits = { timeoutMs: 10_000, ugiLimit: 'time:20' };

/** The flags that `readLimits` reads. */
export const LIMIT_FLAGS = {
  ...ENDGAMES_FLAG,
  timeout: {
    value: 'MS',
    help: `A player forfeits as hung if one move takes this long, beyond any time that it was given. Default: ${DEFAULT_LIMITS.timeoutMs}.`,
  },
  'ugi-limit': {
    value: 'LIMIT',
    help: `The search limit per move for UGI engines: time:MS, depth:N or nodes:N. Default: ${DEFAULT_LIMITS.ugiLimit}.`,
  },
};

/** Reads the flags that apply to all players. Throws `bad-option` if they do not suit the players or the clock. */
export function readLimits(args: Args, setup: Setup, players: readonly string[]): Limits {
  const endgames = readEndgames(args, setup);
  if (endgames && !players.some(isSearchPlayer)) {
    fail('bad-option', '--endgames needs a player that searches, such as nodes:10000.');
  }
  const isTimed = (args.flags.clock ?? args.flags['move-time']) !== undefined;
  const given = textFlag(args, 'ugi-limit');
  if (given !== undefined && goCommand(given || ' ').startsWith('movetime') && isTimed) {
    fail('bad-option', 'With --clock or --move-time, --ugi-limit must be depth:N or nodes:N.');
  }
  const ugiLimit = given ?? (isTimed ? '' : DEFAULT_LIMITS.ugiLimit);
  return {
    timeoutMs: numberFlag(args, 'timeout', SEARCH_LIMITS.time) ?? DEFAULT_LIMITS.timeoutMs,
    ugiLimit,
    endgames,
  };
}

/** Returns the player for a command-line name. No process starts until the player is prepared or asked to move. */
export function playerNamed(name: string, setup: Setup, limits: Limits): ManagedPlayer {
  const { timeoutMs, ugiLimit } = limits;
  const original = fingerprintOf(programOf(name));
  // A player is started again after a forfeit, and would then load whatever its files hold by that time.
  const unchanged = (start: () => Session) => (): Session => {
    const file = changedFile(original, fingerprintOf(programOf(name)));
    return file
      ? fail('bad-data', `${file} was changed during the run, so ${name} is no longer the same bot.`)
      : start();
  };
  if (/^ugi:/i.test(name)) {
    const command =
      name.slice('ugi:'.length).trim() ||
      fail('bad-option', 'ugi: needs a command after it, such as ugi:./my-engine.');
    const thinkingMs = readSearchLimit(ugiLimit)?.timeMs ?? 0;
    return supervise(
      unchanged(() => startEngine(command, setup, goCommand(ugiLimit))),
      thinkingMs + timeoutMs,
    );
  }
  const { path, params } = splitParams(name);
  return isModule(path)
    ? supervise(
        unchanged(() => startModule(path, params)),
        timeoutMs,
      )
    : builtInPlayer(name, setup, limits);
}

/** Starts a player before the first game. If that fails, throws an error that names the player. */
export async function prepare(name: string, player: ManagedPlayer): Promise<void> {
  await player
    .prepare?.()
    .then(() => player.newGame?.())
    .catch((error: unknown) => {
      if (isEngineError(error)) throw error;
      fail('bad-option', `The player "${name}" cannot start. ${messageOf(error)}`);
    });
}

/** Splits a name such as `./bot.js?depth=3&width=2` into a module path and its parameters. */
function splitParams(name: string): { readonly path: string; readonly params: Record<string, string> } {
  const mark = existsSync(name) ? -1 : name.indexOf('?');
  // Escape plus signs, as in 1e+3, which URLSearchParams would turn into spaces.
  const entries = mark < 0 ? [] : [...new URLSearchParams(name.slice(mark).replaceAll('+', '%2B'))];
  const params = Object.fromEntries(entries);
  if (Object.keys(params).length < entries.length) fail('bad-option', `${name} gives a parameter twice.`);
  return { path: mark < 0 ? name : name.slice(0, mark), params };
}

/**
 * Returns the paths that a player may read, so that no output overwrites them: its module, or each word of its command.
 */
export function filesOfPlayer(name: string): string[] {
  if (!/^ugi:/i.test(name)) return [splitParams(name).path].filter(isModule);
  return (name.slice('ugi:'.length).match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map((word) =>
    word.replace(/^["']|["']$/g, ''),
  );
}

/**
 * Returns the files that are a player's own program: its module, or the scripts and executables that its command names
 * by a relative path. Other words of a command may be system programs, or files that the engine writes.
 */
export function programOf(name: string): string[] {
  if (!/^ugi:/i.test(name)) return filesOfPlayer(name);
  const isProgram = (path: string): boolean =>
    /\.([cm]?[jt]s|py|rb|pl|lua|sh|jar|exe)$/i.test(path) || (statSync(path).mode & constants.S_IXUSR) !== 0;
  return filesOfPlayer(name).filter((word) => !isAbsolute(word) && existsSync(word) && isProgram(word));
}

function isModule(name: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/i.test(name);
}
