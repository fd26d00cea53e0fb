// The search at full strength, as `analyse`, `search` and `hint` offer it for any game.

import { fail, quote, unwrap } from '../core/errors';
import { keyOf, type Move } from '../core/move';
import { checkCallback, readTrailingOptions, SWITCH } from '../core/options';
import type { AnalyseOptions, Analysis, HintOptions, SearchOptions, SearchResult } from '../core/search';
import { type Brain, checkOngoing, type Evaluate, movesTo } from './brain';
import { generate, MAX_DEPTH, NODE, ONGOING } from './kernel';
import { DECIDED, WIN } from './search/constants';
import { CALL_OPTIONS, checkCall } from './search/limits';
import { type Brief, think } from './search/search';
import type { Task } from './task';

/** A solution, made ready for one game's rules. */
export interface Endgames<G, P extends string> {
  /** The exact score of a node, or `UNKNOWN`. */
  readonly lookUp: Evaluate;
  /** Each legal move with its exact score, the best first, or `null` if the game is not covered. */
  rank(game: G): { readonly move: Move<P>; line(): Pick<SearchResult<P>, 'score' | 'line'> }[] | null;
}

export interface Analyst<G, P extends string> {
  readonly brain: Brain<G, P>;
  /** Absent from a game that has no solver. It throws if the solution is for other rules. */
  endgamesIn?(solution: object, game: G): Endgames<G, P>;
}

// What a call with no limit is given. Each takes a fraction of a second.
const SEARCH_NODES = 1_000_000;
const HINT_NODES = 400_000;

export const NODES = { range: [1, 9007199254740991] } as const;

const HINT_OPTIONS = /* @__PURE__ */ Object.assign({ nodes: NODES, solution: {} }, CALL_OPTIONS);

const SEARCH_OPTIONS = /* @__PURE__ */ Object.assign(
  { depth: { range: [1, MAX_DEPTH] } as const, exact: SWITCH, shouldStop: {}, onDepth: {} },
  HINT_OPTIONS,
);

export function endgamesOf<G, P extends string>(
  { endgamesIn }: Analyst<G, P>,
  solution: object | undefined,
  game: G,
): Endgames<G, P> | undefined {
  if (solution === undefined) return undefined;
  return (
    endgamesIn?.(solution, game) ?? fail('bad-option', 'This game has no solver, so it takes no solution.')
  );
}

function* bestLines<G, P extends string>(
  analyst: Analyst<G, P>,
  game: G,
  { exact, solution, ...brief }: Brief<P> & Pick<SearchOptions, 'exact' | 'solution'>,
  moves?: readonly Move<P>[],
): Task<SearchResult<P>[]> {
  const { brain } = analyst;
  const { depth, nodes, timeMs, shouldStop, lines = 1 } = brief;
  checkCallback('shouldStop', shouldStop);
  checkOngoing(brain.kernelFor(game), brain.toNode(game));
  const endgames = endgamesOf(analyst, solution, game);
  const solved = endgames
    ?.rank(game)
    ?.filter(({ move }) => !moves || moves.some((each) => keyOf(each) === keyOf(move)))
    .slice(0, lines)
    .map(({ move, line }) => ({ move, ...line(), depth: 0, nodes: 0 }));
  if (solved) return solved;
  const isLimited = (depth ?? nodes ?? timeMs ?? shouldStop) !== undefined;
  const style = { selective: !exact, quiescent: true, lookUpEndgame: endgames?.lookUp };
  return yield* think(brain, game, style, isLimited ? brief : { ...brief, nodes: SEARCH_NODES });
}

export function* searching<G, P extends string>(
  analyst: Analyst<G, P>,
  game: G,
  options: SearchOptions<P> = {},
): Task<SearchResult<P>> {
  checkCall(options, SEARCH_OPTIONS);
  const { onDepth } = options;
  checkCallback('onDepth', onDepth);
  return (yield* bestLines(analyst, game, {
    ...options,
    onDepth: onDepth && (([best]) => onDepth(best)),
  }))[0];
}

/** `options` may be the index that `map` passes. */
export function* hinting<G, P extends string>(
  analyst: Analyst<G, P>,
  game: G,
  options: unknown = {},
): Task<Move<P>> {
  const given = readTrailingOptions<HintOptions>(options, HINT_OPTIONS);
  const nodes = given.nodes ?? (given.timeMs === undefined ? HINT_NODES : undefined);
  return (yield* searching(analyst, game, { ...given, nodes })).move;
}

export function* analysing<G, P extends string>(
  analyst: Analyst<G, P>,
  game: G,
  options: AnalyseOptions<P> = {},
): Task<Analysis<P>[]> {
  checkCall(options, { ...SEARCH_OPTIONS, lines: NODES, moves: {} });
  const { lines = Infinity, moves, onDepth } = options;
  checkCallback('onDepth', onDepth);
  const legal = moves === undefined ? moves : readMoves(analyst.brain, game, moves);
  const found = yield* bestLines(
    analyst,
    game,
    {
      ...options,
      lines,
      indexes: legal && indexesOf(analyst.brain, game, legal),
      onDepth: onDepth && ((sofar) => onDepth(sofar.map(withDistance))),
    },
    legal,
  );
  return found.map(withDistance).sort((a, b) => b.score - a.score);
}

function readMoves<G, P extends string>(
  brain: Brain<G, P>,
  game: G,
  moves: readonly (Move | string)[],
): Move<P>[] {
  if (!Array.isArray(moves) || moves.length === 0) {
    fail('bad-option', `moves must be a list of one or more, not ${quote(moves)}.`);
  }
  const legal = moves.map((move) => unwrap(brain.validateMove(game, move)).move);
  return [...new Map(legal.map((move) => [keyOf(move), move])).values()];
}

function indexesOf<G, P extends string>(brain: Brain<G, P>, game: G, moves: readonly Move<P>[]): number[] {
  const kernel = brain.kernelFor(game);
  const children = new Int32Array(kernel.maxMoves * NODE);
  generate(kernel, ...brain.toNode(game), children, 0);
  const keys = movesTo(brain, game, children).map(keyOf);
  return moves.map((move) => keys.indexOf(keyOf(move)));
}

function withDistance<P extends string>(result: SearchResult<P>): Analysis<P> {
  const { score } = result;
  return { ...result, winIn: Math.abs(score) > DECIDED ? Math.sign(score) * WIN - score : null };
}

export function evaluateGame<G>(brain: Brain<G, string>, game: G): number {
  const node = brain.toNode(game);
  const verdict = brain.kernelFor(game).verdict(...node);
  return verdict === ONGOING ? brain.evaluate(...node) : verdict * WIN;
}
