// The engine's search runs in a thread, so that `stop` and `isready` are heard while it thinks.

import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { formatMove } from '../../board/move-text';
import { attempt } from '../../core/errors';
import type { AnyGame } from '../../core/game';
import { checkOption } from '../../core/options';
import type { SearchResult } from '../../core/search';
import { DECIDED, MAX_DEPTH, WIN } from '../../engine/constants';
import { ENGINES } from '../../games/index';
import { divide, formatDivision } from '../divide';
import { print } from '../output';
import type { Setup } from '../setup';
import { startThread } from '../threads';
import type { Go } from './go';

export const NO_MOVE = 'bestmove 0000';

interface Order {
  readonly game: AnyGame;
  readonly go: Go;
  readonly lines: number;
  /** Shared memory, since a thread that is searching reads no messages. 1 means stop. */
  readonly stop: Int32Array;
}

export interface Searcher {
  /** Prints `info` lines and then `bestmove`. Searches take turns. */
  start(game: AnyGame, go: Go, lines: number): void;
  stop(): void;
  /** Lets the searches that have a limit finish first. */
  close(): Promise<void>;
}

export async function startSearcher(): Promise<Searcher> {
  const thread = startThread({ role: 'search' });
  await once(thread, 'message');
  const orders: Order[] = [];
  thread.on('message', (line: string) => {
    print(line);
    if (!line.startsWith('info')) orders.shift();
  });
  const halt = ({ stop }: Order): void => {
    Atomics.store(stop, 0, 1);
    Atomics.notify(stop, 0);
  };
  return {
    start(game, go, lines) {
      const order = { game, go, lines, stop: new Int32Array(new SharedArrayBuffer(4)) };
      orders.push(order);
      thread.postMessage(order);
    },
    stop: () => orders.forEach(halt),
    async close() {
      orders.filter(({ go }) => go.isInfinite).forEach(halt);
      while (orders.length > 0) await once(thread, 'message');
      await thread.terminate();
    },
  };
}

/** The thread's side. */
export function serveSearch(port: MessagePort): void {
  port.on('message', (order: Order) => {
    const result = attempt(() => ({ answer: obeyGo(order, (line) => port.postMessage(line)) }));
    if (!result.ok) port.postMessage(`info string ${result.code}: ${result.message}`);
    port.postMessage(result.ok ? result.answer : NO_MOVE);
  });
  port.postMessage('ready');
}

function obeyGo({ game, go, lines, stop }: Order, inform: (line: string) => void): string {
  const { definition, analyse } = ENGINES[game.kind as Setup['game']];
  if (go.perft !== undefined) {
    checkOption('perft', go.perft, { range: [1, MAX_DEPTH] });
    return formatDivision(divide(game, go.perft));
  }
  if (definition.outcome(game)) return NO_MOVE;
  const begun = performance.now();
  let toldNodes = 0;
  const tell = (results: readonly SearchResult[]): void => {
    if (results[0].nodes === toldNodes) return;
    toldNodes = results[0].nodes;
    results.forEach((result, index) =>
      inform(infoLine(result, lines > 1 ? ` multipv ${index + 1}` : '', performance.now() - begun)),
    );
  };
  const results = analyse(game, {
    ...go.limits,
    lines,
    moves: go.moves,
    shouldStop: () => Atomics.load(stop, 0) === 1,
    onDepth: tell,
  });
  // The protocol has an infinite search keep its move until it is told to stop, even with the result proven.
  if (go.isInfinite) Atomics.wait(stop, 0, 0);
  tell(results);
  return `bestmove ${formatMove(results[0].move)}`;
}

function infoLine({ depth, score, nodes, line }: SearchResult, place: string, ms: number): string {
  const turnsToEnd = Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2);
  const worth = Math.abs(score) < DECIDED ? `cp ${score}` : `mate ${turnsToEnd}`;
  const speed = `time ${Math.round(ms)} nps ${Math.round((1000 * nodes) / Math.max(ms, 1))}`;
  return `info depth ${depth}${place} score ${worth} nodes ${nodes} ${speed} pv ${line.map(formatMove).join(' ')}`;
}
