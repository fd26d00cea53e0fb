// Drives an external engine over the Universal Game Interface (UGI).

import type { Readable } from 'node:stream';
import { setTimeout } from 'node:timers/promises';
import type { Allowance } from '../../arena/player';
import { fail, quote } from '../../core/errors';
import { ruleIn } from '../../core/game';
import type { Side } from '../../core/sides';
import { ENGINES } from '../engines';
import { ruleKey, tagOf } from '../../record/tags';
import { eachLine } from '../files/read';
import type { Setup } from '../setup';
import { readSearchLimit } from './built-in';
import { CANNOT_RUN, createInbox, playerError, type Session, spawnWatched } from './supervise';

/** How long an engine has to obey `quit`. */
const QUIT_MS = 100;

/** How long to wait for remaining output after an engine exits. */
const EXIT_GRACE_MS = 20;

/** Converts a limit such as `time:20` to the arguments of UGI's `go` command. */
export function goCommand(limit: string): string {
  if (!limit) return '';
  const { depth, nodes, timeMs } =
    readSearchLimit(limit) ??
    fail('bad-option', `--ugi-limit must be time:MS, depth:N or nodes:N, not ${quote(limit)}.`);
  if (depth) return `depth ${depth}`;
  return nodes ? `nodes ${nodes}` : `movetime ${timeMs}`;
}

function timeWords(turn: Side, allowance: Allowance | undefined): (string | number)[] {
  if (!allowance) return [];
  const { clock, rivalLeftMs } = allowance;
  if (rivalLeftMs === undefined) return ['movetime', allowance.timeMs];
  const [red, blue] = turn === 'red' ? [clock.leftMs, rivalLeftMs] : [rivalLeftMs, clock.leftMs];
  return ['p1time', red, 'p2time', blue, 'p1inc', clock.incrementMs, 'p2inc', clock.incrementMs];
}

/** Starts an external engine that speaks the Universal Game Interface (UGI), as a player. */
export function startEngine(command: string, setup: Setup, go: string): Session {
  const { definition } = ENGINES[setup.game];
  const inbox = createInbox<string[]>();
  const offered = new Set<string>();
  let remark = '';
  const { child, exited, kill } = spawnWatched(command, ['pipe', 'pipe', 2, 'ignore']);

  async function listen(): Promise<void> {
    for await (const line of eachLine(child.stdout as Readable)) {
      const words = line.trim().split(/\s+/);
      const key = words[0] === 'option' && ruleKey(definition, words[2] ?? '');
      if (key) offered.add(key);
      if (words[0] === 'info' && words[1] === 'string') remark = words.slice(2).join(' ');
      inbox.deliver(words);
    }
  }
  listen().catch(inbox.fail);
  // Watch for the exit instead of the end of the output, which the engine's own children may keep open.
  void exited.then(async (code) => {
    await setTimeout(EXIT_GRACE_MS);
    inbox.fail(
      playerError(
        CANNOT_RUN.includes(code)
          ? `Cannot run the engine "${command}".`
          : `Crashed: it exited with ${code}.`,
      ),
    );
  });

  function ask(lines: readonly string[], reply: string): Promise<string[]> {
    child.stdin?.write(`${lines.join('\n')}\n`);
    return inbox.next((words) => words[0] === reply);
  }

  return {
    async greet() {
      await ask(['ugi'], 'ugiok');
      // Set only the rules that the engine offers as options. It must get any others on its command line.
      const start = definition.createGame(setup.rules);
      const settings = [...offered].map(
        (key) => `setoption name ${tagOf(key)} value ${ruleIn(definition, start, key)}`,
      );
      await ask([...settings, 'isready'], 'readyok');
    },
    newGame: () => ask(['uginewgame', 'isready'], 'readyok'),
    async move(game, _, allowance) {
      remark = '';
      const [, move] = await ask(
        [
          `position fen ${definition.formatPosition(game)}`,
          ['go', ...timeWords(game.turn, allowance), go].join(' ').trim(),
        ],
        'bestmove',
      );
      if (move === '0000') {
        throw playerError(`The engine returned no move. Is it set to this game? ${remark}`.trim());
      }
      return move;
    },
    async end() {
      child.stdin?.end('quit\n');
      await Promise.race([exited, setTimeout(QUIT_MS, null, { ref: false })]);
      kill();
    },
  };
}
