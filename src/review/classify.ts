// Decides whether a move was a mistake, and why. These are pure functions of search results: nothing here searches.

import { type Move, piecesWon } from '../core/game';
import type { Analysis, MoveReview, SearchResult } from '../core/search';
import { SHORT_WIN } from '../engine/analysis';
import { MATE_THRESHOLD, WIN } from '../engine/constants';

/** A side that is this far ahead is expected to win. It is a little less than the value of a piece. */
const WINNING_MARGIN = 80;

/** A move that scores this much less than the best move is a mistake. */
export const MISTAKE_MARGIN = 50;

/** Beyond this score the game is as good as decided, so only pieces and proven results still matter. */
const DECISIVE_SCORE = 400;

/** A sequence of moves, and its score for the side that makes the first of them. */
export type ScoredLine<P extends string> = Pick<SearchResult<P>, 'score' | 'line'>;

/** The played move and the move that it is judged against, each with the line that is expected to follow. */
export interface Comparison<P extends string> {
  readonly played: ScoredLine<P>;
  /**
   * The best alternative found, which may score less than `played`. It is the same object as `played` if there is no
   * alternative, or if a deeper search chose the played move.
   */
  readonly best: ScoredLine<P>;
  /** The alternative with the highest score, if `best` has the same proven result and was chosen for keeping pieces. */
  readonly top?: ScoredLine<P>;
}

/** The two moves of a comparison, as scored by a shallow search that only counts pieces. */
export interface Tactics<P extends string> {
  readonly played: ScoredLine<P> & Pick<Analysis<P>, 'winIn'>;
  readonly best: ScoredLine<P>;
}

/** Everything that the searches found out about a move. */
export interface Evidence<P extends string> extends Comparison<P> {
  /** Whether the scores come from a solution, which makes them exact. */
  readonly isSolved: boolean;
  /** Only present if {@link needsTactics} asked for it. */
  readonly tactics?: Tactics<P>;
  /** Whether the played move leads to a win that a search finds without a solution. This excuses lost pieces. */
  readonly isSacrifice?: boolean;
}

/** Why a move is a mistake or a blunder, and the line that punishes it. */
export interface Diagnosis<P extends string> {
  readonly reason: NonNullable<MoveReview['reason']>;
  readonly refutation: Move<P>[];
  /** Replaces the best move's line, when that line does not show the pieces that the move wins or saves. */
  readonly line?: readonly Move<P>[];
}

/** How the game ends with best play, for the side that moves. */
export type ProvenResult = 'win' | 'draw' | 'loss' | 'unknown';

/** Returns the result that a score proves. A search can prove a win or a loss, but only a solution proves a draw. */
export function provenResult(score: number, isSolved: boolean): ProvenResult {
  if (score > MATE_THRESHOLD) return 'win';
  if (score < -MATE_THRESHOLD) return 'loss';
  return isSolved ? 'draw' : 'unknown';
}

/** Whether the score is a forced win within `SHORT_WIN` plies, which a player can be expected to see. */
export function isShortWin(score: number): boolean {
  return score >= WIN - SHORT_WIN;
}

/** Whether both moves are proven to lead to the same result. Their scores then say nothing about pieces. */
export function keepsResult({ played, best, isSolved }: Evidence<string>): boolean {
  const result = provenResult(played.score, isSolved);
  return result !== 'unknown' && result === provenResult(best.score, isSolved);
}

/** Whether `alternative` is proven to lose at least as fast as `played`. It is then no advice, whatever it captures. */
export function losesAsFast(alternative: ScoredLine<string>, played: ScoredLine<string>): boolean {
  return alternative.score < -MATE_THRESHOLD && alternative.score <= played.score;
}

/** Whether {@link classify} needs `tactics`. If it does not, the caller can skip that search. */
export function needsTactics(evidence: Evidence<string>): boolean {
  return isSuspect(evidence) && diagnoseResult(evidence) === null;
}

/** Returns what is wrong with the played move, or `null` if nothing is. The result matters more than pieces. */
export function classify<P extends string>(evidence: Evidence<P>): Diagnosis<P> | null {
  if (!isSuspect(evidence)) return null;
  if (keepsResult(evidence)) {
    return diagnoseResult(evidence) ?? (evidence.isSacrifice ? null : diagnoseTactics(evidence));
  }
  return (
    diagnoseResult(evidence) ??
    diagnoseTactics(evidence) ??
    diagnoseMaterial(evidence) ??
    diagnosePosition(evidence)
  );
}

/** Returns the verdict on a move, given its diagnosis. A blunder is a mistake that changes the expected result. */
export function verdictOf(
  { played, best, isSolved }: Evidence<string>,
  diagnosis: Diagnosis<string> | null,
): MoveReview['verdict'] {
  const loss = best.score - played.score;
  if (!diagnosis) return loss > 0 ? 'good' : 'best';
  const changesResult = expectedResult(played.score, isSolved) !== expectedResult(best.score, isSolved);
  return changesResult && loss >= WINNING_MARGIN ? 'blunder' : 'mistake';
}

/** Like `provenResult`, but guesses from the score when nothing is proven. */
function expectedResult(score: number, isSolved: boolean): Exclude<ProvenResult, 'unknown'> {
  const proven = provenResult(score, isSolved);
  if (proven !== 'unknown') return proven;
  if (score >= WINNING_MARGIN) return 'win';
  return score <= -WINNING_MARGIN ? 'loss' : 'draw';
}

/** Whether the move may be a mistake: it scores clearly less, or the scores cannot show that it loses pieces. */
function isSuspect(evidence: Evidence<string>): boolean {
  const { played, best } = evidence;
  if (best === played || losesAsFast(best, played)) return false;
  return best.score - played.score >= MISTAKE_MARGIN || keepsResult(evidence);
}

/** The move misses a short win, or changes the proven result, however distant that result is. */
function diagnoseResult<P extends string>({ played, best, isSolved }: Evidence<P>): Diagnosis<P> | null {
  if (isShortWin(best.score) && best.score > played.score) return diagnosisOf('misses-win', played.line);
  const result = provenResult(played.score, isSolved);
  if (result === provenResult(best.score, isSolved)) return null;
  return diagnosisOf(result === 'loss' ? 'allows-loss' : 'misses-win', played.line);
}

/** The move costs pieces within the next few plies. */
function diagnoseTactics<P extends string>({ tactics, best: searched }: Evidence<P>): Diagnosis<P> | null {
  if (!tactics || tactics.played.score >= tactics.best.score) return null;
  const { played, best } = tactics;
  // Losing the last pieces sooner than necessary is a mistake too. So if the played line ends the game, the two lines
  // are compared over that many plies.
  const plies = played.winIn === null ? Infinity : played.line.length;
  const diagnosis = compareCaptures(played.line, best.line.slice(0, plies));
  const needsOwnLine = played.winIn === null && piecesWon(searched.line) < piecesWon(best.line);
  return diagnosis && needsOwnLine ? { ...diagnosis, line: best.line } : diagnosis;
}

/** The move costs pieces somewhere in the full search's line, and the scores differ by enough to confirm it. */
function diagnoseMaterial<P extends string>({ played, best }: Evidence<P>): Diagnosis<P> | null {
  return best.score - played.score >= WINNING_MARGIN ? compareCaptures(played.line, best.line) : null;
}

/** The move leads to a clearly worse position, in a game that is still open. */
function diagnosePosition<P extends string>({ played, best }: Evidence<P>): Diagnosis<P> | null {
  const clamp = (score: number): number => Math.max(-DECISIVE_SCORE, Math.min(DECISIVE_SCORE, score));
  const loss = clamp(best.score) - clamp(played.score);
  return loss >= MISTAKE_MARGIN ? diagnosisOf('position', played.line) : null;
}

/** Returns a diagnosis if the played line ends with a worse balance of pieces than the best line. */
function compareCaptures<P extends string>(
  played: readonly Move<P>[],
  best: readonly Move<P>[],
): Diagnosis<P> | null {
  const lost = -piecesWon(played);
  const missed = piecesWon(best);
  if (lost + missed <= 0) return null;
  // A move can both lose pieces and miss a capture. The miss is reported if it is immediate and costs at least as much.
  const bestCapturesMore = best[0].captures.length > played[0].captures.length;
  const isMiss = lost <= 0 || (missed >= lost && bestCapturesMore);
  return diagnosisOf(isMiss ? 'misses-capture' : 'loses-pieces', played);
}

function diagnosisOf<P extends string>(
  reason: Diagnosis<P>['reason'],
  playedLine: readonly Move<P>[],
): Diagnosis<P> {
  return { reason, refutation: playedLine.slice(1) };
}
