// The searches of a review. They compare the played move with the best alternative, and re-check a move that looks bad.

import { unwrap } from '../core/errors';
import { moveKey, type Move } from '../core/game';
import type { Analysis, ReviewOptions, SearchResult } from '../core/search';
import { analyseTask, bestLines, HINT_NODES } from '../engine/analysis';
import { childrenOf, type GameModel } from '../engine/model';
import type { Task } from '../engine/task';
import {
  type Comparison,
  isShortWin,
  losesAsFast,
  MISTAKE_MARGIN,
  provenResult,
  type ScoredLine,
  type Tactics,
} from './classify';

/** The default of the review's `nodes` option. */
export const DEFAULT_NODES = 100_000;

/** The budget for confirming a mistake, as a multiple of `nodes`. */
const CONFIRMING_FACTOR = 4;

/** The budget for settling a mistake on which two searches disagree, as a multiple of `nodes`. */
const SETTLING_FACTOR = 20;

/** The search that only counts pieces looks as far ahead as a player can be expected to, then plays out captures. */
const TACTICS_LIMITS = { depth: 4, nodes: 20_000, exact: true };

/** One move of the game, with everything that its searches need. */
export interface MoveUnderReview<G, P extends string> {
  readonly model: GameModel<G, P>;
  /** The position before the move. */
  readonly game: G;
  readonly move: Move<P>;
  /** The position after the move. */
  readonly next: G;
  /** Whether the solution covers `game`. */
  readonly isSolved: boolean;
  readonly limits: Pick<ReviewOptions, 'solution' | 'signal'> & { readonly nodes: number };
  /** The opponent's move before this one. The first move of the record has none. */
  readonly previous?: MoveUnderReview<G, P>;
}

/** Takes a second look at a move that seems to be a mistake. Returns the same comparison if nothing changes. */
type Recheck = <G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
) => Task<Comparison<P>>;

/** The re-checks that a move goes through, in order, for as long as it still seems to be a mistake. */
export const RECHECKS: readonly Recheck[] = [
  searchPlayedAgain,
  confirmWithHint,
  confirmWithLargerBudget,
  settleDisagreement,
];

/** Searches the played move again, and keeps the higher score. */
function* searchPlayedAgain<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
): Task<Comparison<P>> {
  if (subject.isSolved) return comparison;
  const played = yield* searchPlayed(subject, { nodes: 2 * subject.limits.nodes });
  return played.score > comparison.played.score ? { ...comparison, played } : comparison;
}

/** Runs exactly the search of a default hint, so that a review never criticises the move that a hint suggests. */
function confirmWithHint<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
): Task<Comparison<P>> {
  return searchBestAgain(subject, comparison, HINT_NODES);
}

/** With more than the default budget, a hint's search is too small to be the last word. */
function* confirmWithLargerBudget<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
): Task<Comparison<P>> {
  const { nodes } = subject.limits;
  if (nodes <= DEFAULT_NODES) return comparison;
  return yield* searchBestAgain(subject, comparison, CONFIRMING_FACTOR * nodes);
}

/**
 * A search of the opponent's previous move may show that the position was already this bad, which contradicts the
 * score of the best move. Only a much deeper search can tell which of the two is right.
 */
function* settleDisagreement<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
): Task<Comparison<P>> {
  const { isSolved, previous, limits } = subject;
  const { played, best } = comparison;
  if (isSolved || !previous || best.score - played.score < MISTAKE_MARGIN) return comparison;
  const opponent = yield* searchPlayed(previous, { nodes: Math.ceil(limits.nodes / 2) });
  const scoreBefore = -opponent.score;
  const searchesAgree = scoreBefore - played.score >= MISTAKE_MARGIN;
  const nodes = SETTLING_FACTOR * limits.nodes;
  if (searchesAgree || nodes <= HINT_NODES) return comparison;
  return yield* searchBestAgain(subject, comparison, nodes);
}

/** Searches all moves with a budget of `nodes`. If the search chooses the played move, that move is not a mistake. */
function* searchBestAgain<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  comparison: Comparison<P>,
  nodes: number,
): Task<Comparison<P>> {
  const { model, game, move, isSolved, limits } = subject;
  const [best] = yield* bestLines(model, game, { ...limits, nodes });
  if (isPlayedMove(subject, best.move)) {
    const played = { score: best.score, line: [move, ...best.line.slice(1)] };
    return { played, best: played };
  }
  // In a solved or lost position, `searchAlternative` chose the move that keeps the most pieces. Keep that choice.
  if (isSolved || provenResult(comparison.best.score, isSolved) === 'loss') return comparison;
  return { played: comparison.played, best };
}

/** Searches only the played move. `overrides` replaces some of the review's limits. */
export function* searchPlayed<G, P extends string>(
  { model, game, move, limits }: MoveUnderReview<G, P>,
  overrides?: Pick<ReviewOptions, 'nodes' | 'solution'>,
): Task<ScoredLine<P>> {
  const [played] = yield* analyseTask(model, game, { ...limits, ...overrides, moves: [move] });
  return played;
}

/** Compares the played move with the best move that leads to a different position, or with itself if there is none. */
export function* searchAlternative<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  played: ScoredLine<P>,
): Task<Comparison<P>> {
  const { model, game, next, isSolved, limits } = subject;
  const reached = String(model.toNode(next));
  const children = childrenOf(model.kernelFor(game), model.toNode(game));
  const indexes = children.flatMap((child, index) => (String(child) === reached ? [] : [index]));
  if (indexes.length === 0) return { played, best: played };
  const search = (lines: number): Task<SearchResult<P>[]> =>
    bestLines(model, game, { ...limits, nodes: Math.ceil(limits.nodes / 2), indexes, lines });
  const found = yield* search(isSolved ? Infinity : 1);
  const [top] = found;
  const result = provenResult(top.score, isSolved);
  const hasEquivalentMoves = (isSolved || result === 'loss') && !isShortWin(top.score);
  if (!hasEquivalentMoves || losesAsFast(top, played)) return { played, best: top };

  // Of the moves that have the same proven result, show the player one that keeps the most pieces.
  const equivalent = (isSolved ? found : [top, ...(yield* search(Infinity))]).filter(
    (other) => provenResult(other.score, isSolved) === result && !losesAsFast(other, played),
  );
  const byPieces = yield* countPieces(
    subject,
    equivalent.map(({ move }) => move),
  );
  const safestKeys = new Set(
    byPieces.filter(({ score }) => score === byPieces[0].score).map(({ move }) => moveKey(move)),
  );
  return { played, best: equivalent.find(({ move }) => safestKeys.has(moveKey(move))) ?? top, top };
}

/** Scores the two moves of a comparison by the pieces that they win or lose in the next few plies. */
export function* searchTactics<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  { best }: Comparison<P>,
): Task<Tactics<P>> {
  const [first, second] = yield* countPieces(subject, [subject.move, best.line[0]]);
  return isPlayedMove(subject, first.move)
    ? { played: first, best: second }
    : { played: second, best: first };
}

/** Whether the played move leads to a win that a search can find without a solution. */
export function* isSacrifice<G, P extends string>(
  subject: MoveUnderReview<G, P>,
  { played }: Comparison<P>,
): Task<boolean> {
  if (provenResult(played.score, subject.isSolved) !== 'win') return false;
  if (!subject.isSolved) return true;
  const unaided = yield* searchPlayed(subject, { solution: undefined });
  return provenResult(unaided.score, false) === 'win';
}

/** Ranks `moves` with a shallow search whose evaluation only counts pieces. */
function countPieces<G, P extends string>(
  { model, game, limits }: MoveUnderReview<G, P>,
  moves: Move<P>[],
): Task<Analysis<P>[]> {
  const countingModel = { ...model, evaluateCustom: model.lead };
  return analyseTask(countingModel, game, { ...TACTICS_LIMITS, signal: limits.signal, moves });
}

/** Whether `move` is the played move. Jump chains that reach the same position count as the same move. */
function isPlayedMove<G, P extends string>(
  { model, game, next }: MoveUnderReview<G, P>,
  move: Move<P>,
): boolean {
  const reached = unwrap(model.validateMove(game, move)).next;
  return String(model.toNode(reached)) === String(model.toNode(next));
}
