// Works out what a mistake costs and why another move was better, by playing the review's two lines on the board.
//
// The facts come from the lines and the scores. A review's `reason` only chooses between facts that both hold, because
// the reviews that earlier releases stored can have a reason that their lines do not support.

import { unwrap } from '../core/errors';
import { type AnyGame, type GameDefinition, type Move, type Outcome, piecesWon } from '../core/game';
import type { MoveReview } from '../core/search';
import { otherSide, type Side } from '../core/sides';

/** The score of a won game. A forced win in `n` plies scores `WIN_SCORE - n`. */
const WIN_SCORE = 10_000;

/** Only a forced win has a score above this. */
const FORCED_WIN_SCORE = 9000;

/** The captures at the start of a line, for the side that moves first. */
export interface Exchange {
  readonly won: number;
  readonly lost: number;
  /** The length of the exchange, from the first move of the line to the last capture. */
  readonly plies: number;
}

/** How the game ends at the end of a line, if it does. */
type Ending = Outcome['reason'] | undefined;

/** What a mistake costs. `moves` counts the moves of the side that wins or captures. */
export type Cost =
  /** The opponent wins. `moves` is 0 if the mistake itself ends the game. */
  | { readonly kind: 'loss'; readonly moves: number; readonly wasLost: boolean; readonly ending: Ending }
  | ({ readonly kind: 'pieces'; readonly moves: number } & Exchange)
  | { readonly kind: 'missed-win' | 'slower-win' | 'draw' }
  /** The better move captures more at once, or its line captures more later. */
  | { readonly kind: 'missed-capture' | 'later-capture' }
  /** The move captures, but the opponent captures too, with the reply or later. */
  | { readonly kind: 'recapture' | 'later-recapture' }
  | { readonly kind: 'even-trade' | 'position' };

/** Why the better move is better. `moves` counts the player's own moves, including the better move. */
export type Benefit =
  | { readonly kind: 'win'; readonly moves: number; readonly ending: Ending }
  | ({ readonly kind: 'pieces'; readonly moves: number } & Exchange)
  /** The line still loses `count` pieces more than it wins. */
  | { readonly kind: 'smaller-loss'; readonly count: number }
  /** The line goes on for longer than the played one. With `lasts-longer`, the game is lost all the same. */
  | { readonly kind: 'lasts-longer' | 'survives' }
  /** The opponent has no legal capture. */
  | { readonly kind: 'safe' }
  /** The line loses no piece, or wins at least as many as it loses. */
  | { readonly kind: 'no-loss' | 'even' };

/** Everything that the explanation of a mistake says. */
export interface FaultFacts {
  readonly side: Side;
  readonly move: Move;
  readonly cost: Cost;
  /** The opponent's reply, if it helps to show the cost. */
  readonly reply: Move | null;
  readonly best: Move;
  /** `null` if the better move speaks for itself, or if its line shows nothing concrete. */
  readonly benefit: Benefit | null;
}

type Rules = Pick<GameDefinition, 'validateMove' | 'legalMoves' | 'outcome'>;

/** A line that has been played through the rules. */
interface PlayedLine {
  readonly moves: readonly Move[];
  /** The position after the first move. */
  readonly next: AnyGame;
  /** How the game stands after the last move. */
  readonly outcome: Outcome | null;
  /** The pieces that the player captures in the whole line, minus those lost. */
  readonly balance: number;
}

interface Lines {
  readonly side: Side;
  readonly review: MoveReview;
  readonly played: PlayedLine;
  readonly best: PlayedLine;
}

/**
 * Returns the facts about a mistake or a blunder.
 *
 * @param game - the position before the move, from which both of the review's lines must be legal
 */
export function factsOfFault(rules: Rules, game: AnyGame, review: MoveReview): FaultFacts {
  const played = playThrough(rules, game, [review.move, ...review.refutation]);
  const best = playThrough(rules, game, review.line);
  const lines = { side: game.turn, review, played, best };
  const cost = resultCost(lines) ?? materialCost(lines) ?? positionalCost(played);
  const reply = showsCost(cost, played) ? played.moves[1] : null;
  const benefit =
    resultBenefit(lines, cost) ?? materialBenefit(rules, lines, cost, reply) ?? survivalBenefit(lines, cost);
  return { side: game.turn, move: played.moves[0], cost, reply, best: best.moves[0], benefit };
}

function playThrough(rules: Rules, start: AnyGame, moves: readonly Move[]): PlayedLine {
  const play = (game: AnyGame, move: Move): AnyGame => unwrap(rules.validateMove(game, move)).next;
  const outcome = rules.outcome(moves.reduce(play, start));
  return { moves, next: play(start, moves[0]), outcome, balance: piecesWon(moves) };
}

/** A win thrown away or a loss allowed matters more than any number of pieces. */
function resultCost(lines: Lines): Cost | null {
  const { side, review, played, best } = lines;
  // A loss by the move or by its reply needs no score to prove it.
  const losesAtOnce = played.moves.length <= 2 && played.outcome?.winner === otherSide(side);
  const pliesToLoss = losesAtOnce ? played.moves.length : pliesToWin(played, otherSide(side), -review.score);
  if (pliesToLoss !== null) {
    const wasLost = review.bestScore < -FORCED_WIN_SCORE;
    const moves = pliesToLoss === 1 ? 0 : movesWithin(pliesToLoss - 1);
    const ending = played.outcome?.reason;
    if (!wasLost) return { kind: 'loss', moves, wasLost, ending };
    if (best.moves.length > played.moves.length) {
      return { kind: 'loss', moves, wasLost: best.outcome?.winner === otherSide(side), ending };
    }
  }
  if (pliesToWin(best, side, review.bestScore) !== null) {
    if (!(review.score > FORCED_WIN_SCORE)) return { kind: 'missed-win' };
    if (review.reason === 'misses-win') return { kind: 'slower-win' };
  }
  return played.moves.length === 1 && played.outcome?.winner === null ? { kind: 'draw' } : null;
}

/**
 * Returns the number of plies within which `winner` wins, or `null` unless the line ends in that win and the win is
 * forced. `score` is from the winner's side.
 */
function pliesToWin({ moves, outcome }: PlayedLine, winner: Side, score: number): number | null {
  if (outcome?.winner !== winner || !(score > FORCED_WIN_SCORE)) return null;
  // In a stored review, the loser's moves in the line are not always the longest defence.
  return Math.max(moves.length, WIN_SCORE - score);
}

/** Converts the length of a winning line to the winner's moves. Only a win by the very first move counts as 1. */
function movesWithin(plies: number): number {
  return plies === 1 ? 1 : Math.max(2, Math.ceil(plies / 2));
}

function materialCost({ review, played, best }: Lines): Cost | null {
  const [move, reply] = played.moves;
  const bestGainsMore = best.balance > played.balance;
  const bestCapturesMore = best.moves[0].captures.length > move.captures.length;
  const isMiss = bestGainsMore && best.balance > 0;
  // Pieces that change hands deep in a line say little about a move that was criticised for its position.
  const isAboutPieces = review.reason !== 'position';
  const isLoss = bestGainsMore ? isAboutPieces || reply?.kind === 'jump' : review.reason === 'loses-pieces';

  if (isMiss && bestCapturesMore && review.reason === 'misses-capture') return { kind: 'missed-capture' };
  if (isLoss && played.balance < 0) {
    const unavoidable = bestGainsMore ? Math.min(0, best.balance) : 0;
    const exchange = firstExchange(played, (balance) => balance < unavoidable && balance >= played.balance);
    return { kind: 'pieces', ...exchange, moves: Math.ceil((exchange.plies - 1) / 2) };
  }
  // A stored line may stop before the gain shows, but the board itself shows a bigger capture.
  if (bestCapturesMore && review.reason === 'misses-capture') return { kind: 'missed-capture' };
  if (!isMiss || !isAboutPieces) return null;
  if (bestCapturesMore) return { kind: 'missed-capture' };
  if (move.kind === 'jump' && reply?.kind === 'jump') return { kind: 'recapture' };
  if (best.balance > best.moves[0].captures.length) return { kind: 'later-capture' };
  return played.balance < move.captures.length ? { kind: 'later-recapture' } : null;
}

function positionalCost(played: PlayedLine): Cost {
  if (played.moves[1]?.kind !== 'jump') return { kind: 'position' };
  const { won, lost } = firstExchange(played, () => true);
  return { kind: won === lost ? 'even-trade' : 'position' };
}

/**
 * Returns the shortest start of a line that ends when the captures pause, with a balance that `isEnough` accepts.
 * `isEnough` must accept the balance of the whole line, which must contain a capture.
 */
function firstExchange({ moves }: PlayedLine, isEnough: (balance: number) => boolean): Exchange {
  const last = moves.findIndex(
    ({ kind }, ply) =>
      kind === 'jump' && moves[ply + 1]?.kind !== 'jump' && isEnough(piecesWon(moves.slice(0, ply + 1))),
  );
  const capturedBy = (player: number): number =>
    moves.reduce(
      (sum, { captures }, ply) => (ply <= last && ply % 2 === player ? sum + captures.length : sum),
      0,
    );
  return { won: capturedBy(0), lost: capturedBy(1), plies: last + 1 };
}

/** Whether the opponent's reply is worth naming. */
function showsCost({ kind }: Cost, { moves, balance }: PlayedLine): boolean {
  if (moves.length < 2) return false;
  if (['loss', 'pieces', 'recapture', 'later-recapture', 'even-trade'].includes(kind)) return true;
  return (kind === 'missed-win' || kind === 'missed-capture') && moves[1].kind === 'jump' && balance < 0;
}

function resultBenefit({ side, review, best }: Lines, cost: Cost): Benefit | null {
  if (cost.kind === 'loss' && review.bestScore < -FORCED_WIN_SCORE) return { kind: 'lasts-longer' };
  // If both moves win, naming one win would suggest that the played move does not.
  if (review.score > FORCED_WIN_SCORE && cost.kind !== 'slower-win') return null;
  const plies = pliesToWin(best, side, review.bestScore);
  if (plies === null) return null;
  return { kind: 'win', moves: movesWithin(plies), ending: best.outcome?.reason };
}

/** The played move loses the game, and the better move's line is not lost by then. */
function survivalBenefit({ side, played, best }: Lines, cost: Cost): Benefit | null {
  const survives = best.moves.length >= played.moves.length && best.outcome?.winner !== otherSide(side);
  return cost.kind === 'loss' && survives ? { kind: 'survives' } : null;
}

function materialBenefit(
  rules: Rules,
  { played, best }: Lines,
  cost: Cost,
  reply: Move | null,
): Benefit | null {
  const isSafe = reply?.kind === 'jump' && rules.legalMoves(best.next).every(({ kind }) => kind !== 'jump');
  const isAboutPieces = [
    'pieces',
    'missed-capture',
    'later-capture',
    'recapture',
    'later-recapture',
  ].includes(cost.kind);
  if (!isAboutPieces || best.balance <= played.balance) return isSafe ? { kind: 'safe' } : null;
  if (best.balance < 0) return cost.kind === 'pieces' ? { kind: 'smaller-loss', count: -best.balance } : null;

  const firstCaptures = best.moves[0].captures.length;
  // A distant gain would only distract from the simple point that the better move loses nothing.
  const isGainThePoint = best.balance > 0 && (cost.kind !== 'pieces' || firstCaptures > 0);
  if (isGainThePoint) {
    const toBeat = Math.max(0, played.balance, cost.kind === 'later-capture' ? firstCaptures : 0);
    const exchange = firstExchange(best, (balance) => balance > toBeat && balance <= best.balance);
    // The description of the move already lists its own captures. Count them again only if the reply takes some back.
    const addsToMove = exchange.won > firstCaptures || exchange.plies === 2;
    if (addsToMove) return { kind: 'pieces', ...exchange, moves: Math.ceil(exchange.plies / 2) };
    if (cost.kind === 'missed-capture') return null;
  }
  if (isSafe) return { kind: 'safe' };
  const losesPieces = best.moves.some(({ kind }, ply) => kind === 'jump' && ply % 2 === 1);
  return { kind: losesPieces ? 'even' : 'no-loss' };
}
