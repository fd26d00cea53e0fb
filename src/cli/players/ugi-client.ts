// An outside engine, over the Universal Game Interface.

import { spawn, type ChildProcess } from 'node:child_process';
import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import { ruleIn } from '../../core/definition';
import { EngineError, fail, quote } from '../../core/errors';
import { ENGINES } from '../../games/index';
import { ruleKey, tagOf } from '../../record/tags';
import { eachLine } from '../lines';
import type { Setup } from '../setup';
import { readSearchLimit } from './built-in';
import { createInbox, type Session } from './supervise';

/** How a shell says that a command cannot be run, or is not there. */
const CANNOT_RUN = [126, 127];

/** How long an engine has to obey `quit`. */
const QUIT_MS = 100;

const HAS_GROUPS = process.platform !== 'win32';

/** The words after `go`, for a limit such as `time:20`. */
export function goFor(limit: string): string {
  const { depth, nodes, timeMs } =
    readSearchLimit(limit) ??
    fail('bad-option', `--ugi-limit is time:MS, depth:N or nodes:N, not ${quote(limit)}.`);
  return depth ? `depth ${depth}` : nodes ? `nodes ${nodes}` : `movetime ${timeMs}`;
}

export function startEngine(command: string, setup: Setup, go: string): Session {
  const { definition } = ENGINES[setup.game];
  const inbox = createInbox<string[]>();
  const offered = new Set<string>();
  let remark = '';
  const child = spawnWatched(command);
  const exited = new Promise<number | string | null>((resolve) => {
    child.on('exit', (code, signal) => resolve(code ?? signal));
    child.on('error', () => resolve(CANNOT_RUN[0]));
  });
  // A write to an engine that has died fails. Its exit says more.
  child.stdin?.on('error', () => undefined);

  async function listen(): Promise<void> {
    for await (const line of eachLine(child.stdout as Readable)) {
      const words = line.trim().split(/\s+/);
      const key = words[0] === 'option' && ruleKey(definition, words[2] ?? '');
      if (key) offered.add(key);
      if (words[0] === 'info' && words[1] === 'string') remark = words.slice(2).join(' ');
      inbox.deliver(words);
    }
    const code = await exited;
    if (CANNOT_RUN.includes(code as number)) {
      throw new EngineError('bad-option', `Cannot run the engine "${command}".`);
    }
    throw new Error(`Crashed: it exited with ${code}.`);
  }
  listen().catch(inbox.fail);

  function ask(lines: readonly string[], reply: string): Promise<string[]> {
    child.stdin?.write(`${lines.join('\n')}\n`);
    return inbox.next((words) => words[0] === reply);
  }

  return {
    async greet() {
      await ask(['ugi'], 'ugiok');
      // Other engines must be given the rules on their command line.
      const start = definition.createGame(setup.rules);
      const settings = [...offered].map(
        (key) => `setoption name ${tagOf(key)} value ${ruleIn(definition, start, key)}`,
      );
      await ask([...settings, 'isready'], 'readyok');
    },
    newGame: () => ask(['uginewgame', 'isready'], 'readyok'),
    async move(game) {
      remark = '';
      const [, move] = await ask([`position fen ${definition.formatPosition(game)}`, `go ${go}`], 'bestmove');
      if (move === '0000') throw new Error(`No move. Is the engine set to this game? ${remark}`.trim());
      return move;
    },
    async end() {
      child.stdin?.end('quit\n');
      await Promise.race([exited, setTimeout(QUIT_MS, null, { ref: false })]);
      // Closing the watcher's pipe has it kill all that is left.
      if (HAS_GROUPS) child.stdio[3]?.destroy();
      else child.kill();
      await exited;
    },
  };
}

/**
 * Runs the command in a process group of its own, beside a watcher that waits on a pipe from us. However we end,
 * even by a kill that we never see, the pipe closes and the watcher kills the group.
 */
function spawnWatched(command: string): ChildProcess {
  if (!HAS_GROUPS) return spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const script = '(read _ <&3; kill -9 0) >/dev/null 2>&1 & exec sh -c "$0" 3<&-';
  return spawn('sh', ['-c', script, command], { detached: true, stdio: ['pipe', 'pipe', 'inherit', 'pipe'] });
}
