// The full-strength search behind `analyse`, `search` and `hint`, for either game.

import { fail, quote, unwrap } from '../core/errors';
import { moveKey, type Move } from '../core/game';
import { checkCallback, checkOptions, SWITCH } from '../core/options';
import type { AnalyseOptions, Analysis, HintOptions, SearchOptions, SearchResult } from '../core/search';
import { CALL_OPTIONS, checkCall } from './call-options';
import { MATE_THRESHOLD, MAX_DEPTH, NO_MOVE, UNKNOWN, WIN } from './constants';
import { scoreOf } from './kernel';
import { checkOngoing, childrenOf, type GameModel, lineDecoder, lineFrom, type Node } from './model';
import { bestMoveIndex, rateMove, nextMoveToEnd } from './perfect';
import { byScore, iterativeDeepening, type SearchLimits } from './search/iterative-deepening';
import { adjustMateScore } from './search/negamax';
import type { Scorer } from './search/state';
import type { Task } from './task';

// The node budgets of calls that set no limit. Each takes a fraction of a second.
const SEARCH_NODES = 1_000_000;
/** The default node budget of a hint. */
export const HINT_NODES = 400_000;

/**
 * A win within this many plies counts as short. A solved position is still searched to this depth, because the distance
 * stored in a solution is only an upper bound and a quicker win may exist.
 */
export const SHORT_WIN = 5;

/** How many plies of a solved draw to report. The full line would run on until the stand-off. */
const DRAWN_LINE_PLIES = 12;

/** The spec of an option that takes any positive safe integer. */
export const NODES = { range: [1, 9007199254740991] } as const;

const HINT_OPTIONS = /* @__PURE__ */ Object.assign({ nodes: NODES, solution: {} }, CALL_OPTIONS);

const SEARCH_OPTIONS = /* @__PURE__ */ Object.assign(
  { depth: { range: [1, MAX_DEPTH] } as const, exact: SWITCH, shouldStop: {}, onDepth: {} },
  HINT_OPTIONS,
);

/**
 * Returns a function that looks up a node's exact score in `solution`, or `undefined` if there is no solution.
 *
 * @throws `bad-option` if the game has no solver, or the solution is for other rules.
 */
export function lookUpIn<G>(
  model: GameModel<G, string>,
  solution: object | undefined,
  game: G,
): Scorer | undefined {
  if (solution === undefined) return undefined;
  return (
    model.lookUpIn?.(solution, game) ??
    fail('bad-option', 'This game has no solver, so it takes no solution.')
  );
}

/**
 * Returns the best `limits.lines` moves with their scores and lines, best first. The result comes from the solution if
 * it covers the position, and from a search otherwise.
 *
 * @throws `game-over` if the game has ended.
 */
export function* bestLines<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  { exact, solution, ...limits }: SearchLimits<P> & Pick<SearchOptions, 'exact' | 'solution'>,
): Task<SearchResult<P>[]> {
  const { depth, nodes, timeMs, shouldStop } = limits;
  checkCallback('shouldStop', shouldStop);
  const [kernel, root] = [model.kernelFor(game), model.toNode(game)];
  checkOngoing(kernel, root);
  const lookUp = lookUpIn(model, solution, game);
  if (lookUp && lookUp(...root) !== UNKNOWN) return yield* solvedLines(model, game, lookUp, limits);
  const isLimited = (depth ?? nodes ?? timeMs ?? shouldStop) !== undefined;
  const extendPv = lookUp && ((node: Node): number => nextMoveToEnd(kernel, lookUp, node));
  const decodeLine = lineDecoder(model, game, (limits.lines ?? 1) > 1 || !!limits.indexes, extendPv);
  const mode = { selective: !exact, quiescent: true, lookUpEndgame: lookUp, decodeLine };
  return yield* iterativeDeepening(
    model,
    game,
    mode,
    isLimited ? limits : { ...limits, nodes: SEARCH_NODES },
  );
}

/**
 * Scores the moves of a solved position, with an unpruned search of `SHORT_WIN` plies that uses the solution as its
 * evaluation. The search is so small that it needs no node or time limit.
 */
function* solvedLines<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  lookUp: Scorer,
  { lines = 1, indexes, seed, signal }: SearchLimits<P>,
): Task<SearchResult<P>[]> {
  const kernel = model.kernelFor(game);
  const evaluateCustom: Scorer = (own, rival, state) => adjustMateScore(lookUp(own, rival, state), SHORT_WIN);
  const mode = {
    selective: false,
    quiescent: false,
    decodeLine: lineDecoder(model, game, true, (node) => nextMoveToEnd(kernel, lookUp, node)),
  };
  // Score every move, however few lines are wanted, so that the top move does not depend on `lines`.
  const limits = { depth: SHORT_WIN, lines: Infinity, indexes, seed, signal };
  const found = yield* iterativeDeepening({ ...model, evaluateCustom }, game, mode, limits);
  return found
    .map((result) => {
      const child = model.toNode(unwrap(model.validateMove(game, result.move)).next);
      // Drawing moves all score 0, so they are ordered by how many of the opponent's replies lose.
      return { result, child, score: result.score || rateMove(kernel, lookUp, child) };
    })
    .sort(byScore)
    .slice(0, lines)
    .map(({ result: { move, score, line }, child }) => {
      const nextDrawingMove = (ply: number, node: Node): number =>
        ply + 1 < DRAWN_LINE_PLIES ? bestMoveIndex(kernel, lookUp, node) : NO_MOVE;
      return {
        move,
        score,
        depth: 0,
        nodes: 0,
        line: score ? line : [move, ...lineFrom(model, game, child, nextDrawingMove)],
      };
    });
}

/** The task behind `search`. Returns the best move with its score and line. */
export function* searchTask<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  options: SearchOptions<P> = {},
): Task<SearchResult<P>> {
  checkCall(options, SEARCH_OPTIONS);
  const { onDepth } = options;
  checkCallback('onDepth', onDepth);
  return (yield* bestLines(model, game, {
    ...options,
    onDepth: onDepth && (([best]) => onDepth(best)),
  }))[0];
}

/** The task behind `hint`. */
export function* hintTask<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  options: HintOptions = {},
): Task<Move<P>> {
  checkOptions(options, HINT_OPTIONS);
  const nodes = options.nodes ?? (options.timeMs === undefined ? HINT_NODES : undefined);
  return (yield* searchTask(model, game, { ...options, nodes })).move;
}

/** The task behind `analyse`. Returns a score and a line for each requested move, best first. */
export function* analyseTask<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  options: AnalyseOptions<P> = {},
): Task<Analysis<P>[]> {
  checkCall(options, { ...SEARCH_OPTIONS, lines: NODES, moves: {} });
  const { lines = Infinity, moves, onDepth } = options;
  checkCallback('onDepth', onDepth);
  if (moves !== undefined && !(Array.isArray(moves) && moves.length > 0)) {
    fail('bad-option', `moves must be an array of one or more moves, not ${quote(moves)}.`);
  }
  const found = yield* bestLines(model, game, {
    ...options,
    lines,
    indexes: moves && indexesOf(model, game, moves),
    onDepth: onDepth && ((soFar) => onDepth(soFar.map(toAnalysis))),
  });
  return found.map(toAnalysis);
}

/**
 * Yields the kernel's index of each move, skipping duplicates. It is lazy so that the time spent validating the moves
 * counts towards the search's time limit.
 */
function* indexesOf<G>(model: GameModel<G, string>, game: G, moves: readonly unknown[]): Generator<number> {
  const node = model.toNode(game);
  const indexesByChild = new Map<string, number[]>();
  childrenOf(model.kernelFor(game), node).forEach((child, index) => {
    indexesByChild.set(String(child), [...(indexesByChild.get(String(child)) ?? []), index]);
  });
  const seen = new Set<number>();
  for (const request of moves) {
    const { move, next } = unwrap(model.validateMove(game, request));
    const child = model.toNode(next);
    const transpositions = indexesByChild.get(String(child)) ?? [];
    // The kernel and `movesBetween` list the chains that reach one position in the same order.
    const chain =
      transpositions.length > 1
        ? model.movesBetween(game, node, child).map(moveKey).indexOf(moveKey(move))
        : 0;
    const index = transpositions[chain];
    if (!seen.has(index)) yield index;
    seen.add(index);
  }
}

/** Adds `winIn`: the plies to a proven win, negative for a proven loss, and otherwise `null`. */
function toAnalysis<P extends string>({ move, score, depth, nodes, line }: SearchResult<P>): Analysis<P> {
  return {
    move,
    score,
    depth,
    nodes,
    line,
    winIn: Math.abs(score) > MATE_THRESHOLD ? Math.sign(score) * WIN - score : null,
  };
}

/** Returns the static score for the side to move, without searching. */
export function evaluateGame<G>(model: GameModel<G, string>, game: G): number {
  return scoreOf(model.kernelFor(game), ...model.toNode(game));
}
