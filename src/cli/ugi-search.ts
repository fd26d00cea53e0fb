// UGI's `go` command. The search runs in a worker thread, so that `stop` and `isready` are handled while it runs.

import { once } from 'node:events';
import type { MessagePort } from 'node:worker_threads';
import { budgetFor } from '../arena/player';
import { formatMove } from '../board/move-text';
import { attempt } from '../core/errors';
import type { AnyGame } from '../core/game';
import { checkOption } from '../core/options';
import type { SearchOptions, SearchResult } from '../core/search';
import type { Side } from '../core/sides';
import { MATE_THRESHOLD, MAX_DEPTH, WIN } from '../engine/constants';
import { ENGINES } from './engines';
import { startThread } from './command';
import { divide, formatDivision } from './commands/perft';
import { print } from './output';
import type { Setup } from './setup';

/** A parsed `go` command. */
interface Go {
  readonly limits: Pick<SearchOptions, 'depth' | 'nodes' | 'timeMs'>;
  readonly isInfinite: boolean;
  /** The root moves to search, from `searchmoves`. */
  readonly moves?: readonly string[];
  /** Set by `go perft N`, which counts the move sequences of this depth instead of searching. */
  readonly perft?: number;
}

const WITH_NUMBER = [
  'depth',
  'nodes',
  'movetime',
  'p1time',
  'p2time',
  'p1inc',
  'p2inc',
  'movestogo',
  'perft',
];
const KEYWORDS = [...WITH_NUMBER, 'infinite', 'searchmoves'];

/** Returns the words that `readGo` ignores, so that the caller can report them. */
export function ignoredWords(words: readonly string[]): string[] {
  const isNumber = (index: number): boolean => Number.isFinite(Number(words[index]));
  const moves = searchMovesIn(words) ?? [];
  return words.filter((word, index) =>
    WITH_NUMBER.includes(word)
      ? !isNumber(index + 1)
      : !KEYWORDS.includes(word) &&
        !moves.includes(word) &&
        !(isNumber(index) && WITH_NUMBER.includes(words[index - 1])),
  );
}

function searchMovesIn(words: readonly string[]): string[] | undefined {
  if (!words.includes('searchmoves')) return undefined;
  const rest = words.slice(words.indexOf('searchmoves') + 1);
  const end = rest.findIndex((word) => KEYWORDS.includes(word));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Parses the words after `go`. Invalid words are ignored instead of refused, because the GUI is waiting for a move. */
export function readGo(words: readonly string[], turn: Side): Go {
  const after = (name: string): number | undefined => {
    const value = words.includes(name) ? Math.floor(Number(words[words.indexOf(name) + 1])) : NaN;
    return Number.isSafeInteger(value) ? value : undefined;
  };
  const player = turn === 'red' ? 'p1' : 'p2';
  const [depth, nodes, moveTime, clock] = ['depth', 'nodes', 'movetime', `${player}time`].map(after);
  const share =
    clock === undefined
      ? Infinity
      : budgetFor(clock, after(`${player}inc`) ?? 0, Math.max(0, after('movestogo') ?? 0) || undefined);
  const timeMs = Math.max(0, Math.min(moveTime ?? Infinity, share));
  const limits = {
    ...(depth !== undefined && { depth: Math.max(1, Math.min(depth, MAX_DEPTH)) }),
    ...(nodes !== undefined && { nodes: Math.max(1, nodes) }),
    ...(timeMs < Infinity && { timeMs }),
  };
  const perft = after('perft');
  const isInfinite = perft === undefined && (words.includes('infinite') || Object.keys(limits).length === 0);
  return { limits: isInfinite ? {} : limits, isInfinite, moves: searchMovesIn(words), perft };
}

/** The UGI answer to `go` when there is no move to give. */
export const NO_MOVE = 'bestmove 0000';

interface SearchRequest {
  readonly game: AnyGame;
  readonly go: Go;
  readonly lines: number;
  /** Set to 1 to stop the search. It is shared memory, because a thread cannot read messages while it searches. */
  readonly stop: Int32Array;
}

/** A worker thread that searches, so that the main thread can still read commands such as `stop`. */
export interface SearchThread {
  /** Queues a search, which prints `info` lines and then `bestmove`. Searches run one at a time. */
  start(game: AnyGame, go: Go, lines: number): void;
  stop(): void;
  /** Stops infinite searches, waits for the others to finish, and ends the thread. */
  close(): Promise<void>;
}

/** Starts the search thread, and resolves once it is ready. */
export async function startSearchThread(): Promise<SearchThread> {
  const thread = startThread({ role: 'search' });
  await once(thread, 'message');
  const requests: SearchRequest[] = [];
  thread.on('message', (line: string) => {
    print(line);
    if (!line.startsWith('info')) requests.shift();
  });
  const halt = ({ stop }: SearchRequest): void => {
    Atomics.store(stop, 0, 1);
    Atomics.notify(stop, 0);
  };
  return {
    start(game, go, lines) {
      const request = { game, go, lines, stop: new Int32Array(new SharedArrayBuffer(4)) };
      requests.push(request);
      thread.postMessage(request);
    },
    stop: () => requests.forEach(halt),
    async close() {
      requests.filter(({ go }) => go.isInfinite).forEach(halt);
      while (requests.length > 0) await once(thread, 'message');
      await thread.terminate();
    },
  };
}

/** The entry point of the search thread. */
export function serveSearch(port: MessagePort): void {
  port.on('message', (request: SearchRequest) => {
    const result = attempt(() => ({ answer: runGo(request, (line) => port.postMessage(line)) }));
    if (!result.ok) port.postMessage(`info string ${result.code}: ${result.message}`);
    port.postMessage(result.ok ? result.answer : NO_MOVE);
  });
  port.postMessage('ready');
}

function runGo({ game, go, lines, stop }: SearchRequest, inform: (line: string) => void): string {
  const { definition, analyse } = ENGINES[game.kind as Setup['game']];
  if (go.perft !== undefined) {
    checkOption('perft', go.perft, { range: [1, MAX_DEPTH] });
    return formatDivision(divide(game, go.perft));
  }
  if (definition.outcome(game)) return NO_MOVE;
  const begun = performance.now();
  let reportedNodes = 0;
  const report = (results: readonly SearchResult[]): void => {
    if (results[0].nodes === reportedNodes) return;
    reportedNodes = results[0].nodes;
    results.forEach((result, index) =>
      inform(infoLine(result, lines > 1 ? ` multipv ${index + 1}` : '', performance.now() - begun)),
    );
  };
  const results = analyse(game, {
    ...go.limits,
    lines,
    moves: go.moves,
    shouldStop: () => Atomics.load(stop, 0) === 1,
    onDepth: report,
  });
  // UGI requires an infinite search to withhold `bestmove` until `stop`, even if the result is already proven.
  if (go.isInfinite) Atomics.wait(stop, 0, 0);
  report(results);
  return `bestmove ${formatMove(results[0].move)}`;
}

function infoLine({ depth, score, nodes, line }: SearchResult, place: string, ms: number): string {
  const turnsToEnd = Math.sign(score) * Math.ceil((WIN - Math.abs(score)) / 2);
  const worth = Math.abs(score) < MATE_THRESHOLD ? `cp ${score}` : `mate ${turnsToEnd}`;
  const speed = `time ${Math.round(ms)} nps ${Math.round((1000 * nodes) / Math.max(ms, 1))}`;
  return `info depth ${depth}${place} score ${worth} nodes ${nodes} ${speed} pv ${line.map(formatMove).join(' ')}`;
}
