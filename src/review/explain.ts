// Explains a mistake or a blunder in words, for replays and the CLI.
//
// Each sentence is one of three kinds: a fact about the next move, which comes from the rules; a proven result, which
// comes from a mate score; or an estimate, which is worded as the bot's. The rest of an expected line is never stated
// as fact, because the other side need not follow it.

import { removalsOf } from '../board/move-text';
import { unwrap } from '../core/errors';
import { type AnyGame, type GameDefinition, type Move, piecesWon } from '../core/game';
import type { MoveReview } from '../core/search';
import { otherSide, type Side } from '../core/sides';
import type { Say, TextValues } from '../core/wording';
import { MATE_THRESHOLD, WIN } from '../engine/constants';
import { announce, describeMove, listOf, nameOf, namesIn } from '../ui/status';
import type { MoveKey } from '../ui/wording';
import type { REVIEW_WORDS } from './wording';

type ReviewKey = keyof typeof REVIEW_WORDS;

/** A wording key and its `count`, or `null` if there is nothing to say. */
type Sentence = readonly [key: ReviewKey, count?: number] | null;

const PLAYED_KEYS = { drop: 'dropPlayed', slide: 'slidePlayed', jump: 'jumpPlayed' } as const;

/** A win that takes more of the winner's moves than this is too far away for its distance to help a learner. */
const MAX_MOVES_NAMED = 3;

/** A faulted move in its position. */
interface Fault {
  readonly rules: GameDefinition;
  /** The position before the move. */
  readonly game: AnyGame;
  readonly review: MoveReview;
}

/**
 * Explains a mistake or a blunder: who played what, what follows, and what the bot prefers.
 *
 * @param game - the position before the move, from which both of the review's lines must be legal
 * @example
 * explainFault(yote, game, review, say);
 * // 'Blunder. By dropping a piece on c4, Blue leaves a piece open to capture. Red can now jump from c3 to c5,
 * // capturing on c4. The bot prefers to drop a piece on a5, which leaves Red no capture on the next move.'
 */
export function explainFault(
  rules: GameDefinition,
  game: AnyGame,
  review: MoveReview,
  say: Say<MoveKey | ReviewKey>,
): string {
  const fault = { rules, game, review };
  const reply = visibleReply(fault);
  const [player, opponent] = [nameOf(game.turn, say), nameOf(otherSide(game.turn), say)];
  const asPlayer = { side: player, rival: opponent };
  const asOpponent = { side: opponent, rival: player };
  const inWords = (sentence: Sentence, values: TextValues): string =>
    sentence ? say(sentence[0], { ...values, count: sentence[1] ?? 1 }) : '';
  return [
    say(review.verdict === 'blunder' ? 'blunderVerdict' : 'mistakeVerdict'),
    inWords(visibleCost(fault, reply), { ...asPlayer, played: describePlayed(review.move, say) }) ||
      announce(review.move, game.turn, say),
    reply && inWords(replySentence(fault, reply), { ...asOpponent, move: describeMove(reply, say) }),
    inWords(outlook(fault, reply), asOpponent),
    inWords(advice(fault, reply), { ...asPlayer, move: describeMove(review.best, say) }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Returns the played move as a phrase such as "moving from a1 to b2". */
function describePlayed(move: Move, say: Say<MoveKey | ReviewKey>): string {
  const played = say(PLAYED_KEYS[move.kind], namesIn(move, say));
  const removals = removalsOf(move);
  return removals.length > 0 ? say('andRemoving', { jump: played, captures: listOf(removals, say) }) : played;
}

function after({ rules, game }: Fault, moves: readonly Move[]): AnyGame {
  return moves.reduce((position, move) => unwrap(rules.validateMove(position, move)).next, game);
}

/** Returns the side that has won after `moves`, `null` for a draw, or `undefined` if the game goes on. */
function winnerAfter(fault: Fault, moves: readonly Move[]): Side | null | undefined {
  return fault.rules.outcome(after(fault, moves))?.winner;
}

/** Returns the legal move after `moves` that captures the most pieces, or `null` if no move captures. */
function largestCapture(fault: Fault, moves: readonly Move[]): Move | null {
  let largest: Move | null = null;
  for (const move of fault.rules.legalMoves(after(fault, moves))) {
    if (move.captures.length > (largest?.captures.length ?? 0)) largest = move;
  }
  return largest;
}

/** Returns a reply that wins the game or captures, if there is one worth showing. */
function visibleReply(fault: Fault): Move | null {
  const { move, refutation } = fault.review;
  const [expected] = refutation;
  if (expected?.kind === 'jump') return expected;
  if (expected && winnerAfter(fault, [move, expected]) === otherSide(fault.game.turn)) return expected;
  // The quickest win may pass over a free piece, but that piece is what a learner can see.
  const capture = largestCapture(fault, [move]);
  const recapture = capture && largestCapture(fault, [move, capture]);
  return capture && capture.captures.length > (recapture?.captures.length ?? 0) ? capture : null;
}

/** Says what the board shows to be wrong with the move. */
function visibleCost(fault: Fault, reply: Move | null): Sentence {
  const { move, best, reason } = fault.review;
  const winner = winnerAfter(fault, [move]);
  if (winner === null) return ['drawsFault'];
  if (winner === otherSide(fault.game.turn)) return ['losesAtOnceFault'];
  const [taken, exposed] = [move.captures.length, reply?.captures.length ?? 0];
  if (best.captures.length > taken && (reason === 'misses-capture' || exposed === 0)) {
    return taken > 0 ? ['smallerCaptureFault', taken] : ['missesCaptureFault'];
  }
  return exposed > 0 ? ['openToCaptureFault', exposed] : null;
}

function replySentence(fault: Fault, reply: Move): Sentence {
  const outcome = fault.rules.outcome(after(fault, [fault.review.move, reply]));
  if (outcome?.winner !== otherSide(fault.game.turn)) return ['replyAdvice'];
  return [outcome.reason === 'stuck' ? 'blockingReplyAdvice' : 'winningReplyAdvice'];
}

/**
 * Whether `winner` can force a win after the first move of `line`. The score, from the winner's side, is the proof. The
 * line must end in that win too, because an app may have changed the moves of a stored review and left its scores.
 */
function isForcedWin(fault: Fault, line: readonly Move[], winner: Side, score: number): boolean {
  return score > MATE_THRESHOLD && winnerAfter(fault, line) === winner;
}

/** Counts the turns that the side to move needs for a win in `plies`. A game can also end on the loser's move. */
function turnsWithin(plies: number): number {
  return Math.floor(plies / 2) + 1;
}

/** Says what the opponent can achieve beyond the reply. */
function outlook(fault: Fault, reply: Move | null): Sentence {
  const { move, refutation, score, bestScore, reason } = fault.review;
  if (winnerAfter(fault, reply ? [move, reply] : [move]) !== undefined) return null;
  const line = [move, ...refutation];
  if (isForcedWin(fault, line, otherSide(fault.game.turn), -score)) {
    const turns = turnsWithin(Math.max(WIN + score, line.length) - 1);
    if (turns <= MAX_MOVES_NAMED) return ['shortWinAdvice', turns];
    // A distant loss is news only if the game was not lost already.
    if (bestScore > -MATE_THRESHOLD) return ['forcedWinAdvice'];
  }
  const lost = -piecesWon(line);
  return !reply && reason === 'loses-pieces' && lost > 0 ? ['expectedLossAdvice', lost] : null;
}

/** Names the review's move. It is never called better, because a deeper search could prove that it is not. */
function advice(fault: Fault, reply: Move | null): Sentence {
  const { best, line, score, bestScore, reason } = fault.review;
  if (bestScore > score && isForcedWin(fault, line, fault.game.turn, bestScore)) {
    const turns = turnsWithin(WIN - bestScore);
    if (turns <= MAX_MOVES_NAMED) return ['missedShortWinAdvice', turns];
    // If both moves win, naming one win would suggest that the played move does not.
    if (score < MATE_THRESHOLD) return ['missedWinAdvice'];
  }
  if (reply?.kind === 'jump' && !largestCapture(fault, [best])) return ['preferredSafeAdvice'];
  const expectsGain = reason === 'misses-capture' && piecesWon(line) > best.captures.length;
  return [expectsGain ? 'expectedGainAdvice' : 'preferredAdvice'];
}
