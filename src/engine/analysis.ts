// The search at full strength, as `analyse`, `search` and `hint` offer it for any game.

import { fail, quote, unwrap } from '../core/errors';
import { keyOf, type Move } from '../core/move';
import { checkCallback, readTrailingOptions, SWITCH } from '../core/options';
import type { AnalyseOptions, Analysis, HintOptions, SearchOptions, SearchResult } from '../core/search';
import { DECIDED, MAX_DEPTH, NODE, ONGOING, WIN } from './constants';
import { checkOngoing, childrenOf, type Endgames, type GameModel, nodeAt } from './model';
import { CALL_OPTIONS, checkCall } from './search/limits';
import { type SearchLimits, think } from './search/root';
import type { Task } from './task';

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
  { endgamesIn }: GameModel<G, P>,
  solution: object | undefined,
  game: G,
): Endgames<G, P> | undefined {
  if (solution === undefined) return undefined;
  return (
    endgamesIn?.(solution, game) ?? fail('bad-option', 'This game has no solver, so it takes no solution.')
  );
}

function* bestLines<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  { exact, solution, ...limits }: SearchLimits<P> & Pick<SearchOptions, 'exact' | 'solution'>,
  moves?: readonly Move<P>[],
): Task<SearchResult<P>[]> {
  const { depth, nodes, timeMs, shouldStop, lines = 1 } = limits;
  checkCallback('shouldStop', shouldStop);
  checkOngoing(model.kernelFor(game), model.toNode(game));
  const endgames = endgamesOf(model, solution, game);
  const solved = endgames
    ?.rank(game)
    ?.filter(({ move }) => !moves || moves.some((each) => keyOf(each) === keyOf(move)))
    .slice(0, lines)
    .map(({ move, line }) => ({ move, ...line(), depth: 0, nodes: 0 }));
  if (solved) return solved;
  const isLimited = (depth ?? nodes ?? timeMs ?? shouldStop) !== undefined;
  const mode = { selective: !exact, quiescent: true, lookUpEndgame: endgames?.lookUp };
  return yield* think(model, game, mode, isLimited ? limits : { ...limits, nodes: SEARCH_NODES });
}

export function* searching<G, P extends string>(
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

/** `options` may be the index that `map` passes. */
export function* hinting<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  options: unknown = {},
): Task<Move<P>> {
  const given = readTrailingOptions<HintOptions>(options, HINT_OPTIONS);
  const nodes = given.nodes ?? (given.timeMs === undefined ? HINT_NODES : undefined);
  return (yield* searching(model, game, { ...given, nodes })).move;
}

export function* analysing<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  options: AnalyseOptions<P> = {},
): Task<Analysis<P>[]> {
  checkCall(options, { ...SEARCH_OPTIONS, lines: NODES, moves: {} });
  const { lines = Infinity, moves, onDepth } = options;
  checkCallback('onDepth', onDepth);
  const legal = moves === undefined ? moves : readMoves(model, game, moves);
  const found = yield* bestLines(
    model,
    game,
    {
      ...options,
      lines,
      indexes: legal && indexesOf(model, game, legal),
      onDepth: onDepth && ((sofar) => onDepth(sofar.map(withDistance))),
    },
    legal,
  );
  return found.map(withDistance).sort((a, b) => b.score - a.score);
}

function readMoves<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  moves: readonly (Move | string)[],
): Move<P>[] {
  if (!Array.isArray(moves) || moves.length === 0) {
    fail('bad-option', `moves must be a list of one or more, not ${quote(moves)}.`);
  }
  const legal = moves.map((move) => unwrap(model.validateMove(game, move)).move);
  return [...new Map(legal.map((move) => [keyOf(move), move])).values()];
}

function indexesOf<G, P extends string>(
  model: GameModel<G, P>,
  game: G,
  moves: readonly Move<P>[],
): number[] {
  const node = model.toNode(game);
  const children = childrenOf(model.kernelFor(game), node);
  const twins = new Map<string, number[]>();
  for (let index = 0; index < children.length / NODE; index++) {
    const key = String(nodeAt(children, index));
    twins.set(key, [...(twins.get(key) ?? []), index]);
  }
  return moves.map((move) => {
    const child = model.toNode(unwrap(model.validateMove(game, move)).next);
    const place = model.movesBetween(game, node, child).map(keyOf).indexOf(keyOf(move));
    return (twins.get(String(child)) ?? [])[place];
  });
}

function withDistance<P extends string>(result: SearchResult<P>): Analysis<P> {
  const { score } = result;
  return { ...result, winIn: Math.abs(score) > DECIDED ? Math.sign(score) * WIN - score : null };
}

export function evaluateGame<G>(model: GameModel<G, string>, game: G): number {
  const node = model.toNode(game);
  const kernel = model.kernelFor(game);
  const verdict = kernel.verdict(...node);
  return verdict === ONGOING ? kernel.evaluate(...node) : verdict * WIN;
}
