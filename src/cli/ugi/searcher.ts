// The engine's search runs in a thread, so that `stop` and `isready` are heard while it thinks.

import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { formatMove } from '../../board/move-text';
import type { AnyGame } from '../../core/game';
import type { SearchResult } from '../../core/search';
import { DECIDED, WIN } from '../../engine/search/constants';
import { ENGINES } from '../../games/index';
import { print } from '../output';
import type { Setup } from '../setup';
import { startThread } from '../threads';
import type { Go } from './go';

export const NO_MOVE = 'bestmove 0000';

interface Order {
  readonly game: AnyGame;
  readonly go: Go;
  /** Shared memory, since a thread that is searching reads no messages. 1 means stop. */
  readonly stop: Int32Array;
}

export interface Searcher {
  /** Prints `info` lines and then `bestmove`. Searches take turns. */
  start(game: AnyGame, go: Go): void;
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
    if (line.startsWith('bestmove')) orders.shift();
  });
  const halt = ({ stop }: Order): void => {
    Atomics.store(stop, 0, 1);
    Atomics.notify(stop, 0);
  };
  return {
    start(game, go) {
      const order = { game, go, stop: new Int32Array(new SharedArrayBuffer(4)) };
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
  port.on('message', ({ game, go, stop }: Order) => {
    const { definition, search } = ENGINES[game.kind as Setup['game']];
    if (definition.outcome(game)) return port.postMessage(NO_MOVE);
    const begun = performance.now();
    let toldNodes = 0;
    const tell = (result: SearchResult): void => {
      if (result.nodes > toldNodes) port.postMessage(infoLine(result, performance.now() - begun));
      toldNodes = result.nodes;
    };
    const result = search(game, {
      ...go.limits,
      shouldStop: () => Atomics.load(stop, 0) === 1,
      onDepth: tell,
    });
    // The protocol has an infinite search keep its move until it is told to stop, even with the result proven.
    if (go.isInfinite) Atomics.wait(stop, 0, 0);
    tell(result);
    port.postMessage(`bestmove ${formatMove(result.move)}`);
  });
  port.postMessage('ready');
}

function infoLine({ depth, score, nodes, line }: SearchResult, ms: number): string {
  const turnsToEnd = Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2);
  const worth = Math.abs(score) < DECIDED ? `cp ${score}` : `mate ${turnsToEnd}`;
  const speed = `time ${Math.round(ms)} nps ${Math.round((1000 * nodes) / Math.max(ms, 1))}`;
  return `info depth ${depth} score ${worth} nodes ${nodes} ${speed} pv ${line.map(formatMove).join(' ')}`;
}
