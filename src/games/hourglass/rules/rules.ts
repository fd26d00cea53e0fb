// The reference implementation of the rules, which checks a move step by step and can say why it is illegal. The search
// uses the faster implementation in play/kernel.ts.

import { firstSpot, type ParsedMove, sideBits, type Spot } from '../../../board/board';
import { type Grammar, readMove } from '../../../board/move-text';
import {
  addSlides,
  canJump,
  canMove,
  appendHop,
  checkStep,
  notYourPiece,
  openHop,
  refuseAt,
  threatsIn,
} from '../../../board/steps';
import { withSuggestion } from '../../../board/suggestion';
import { checkKind, type Result, unwrap } from '../../../core/errors';
import { gameOver, type Move, type Outcome } from '../../../core/game';
import { otherSide } from '../../../core/sides';
import { withoutLowest } from '../../../core/bits';
import { boardNamed, type Point, TERMS } from './board';
import type { Game } from './game';
import { CLASSIC_STAND_OFF, NECK, TALL_STAND_OFF } from './layout';

const GRAMMAR: Grammar = { drops: false, chains: true, removals: false, examples: 'b2-b3 or a1xc1xb3' };

/**
 * Returns the winner and the reason that the game ended, or `null` if the game is still in progress.
 *
 * @example
 * outcome(createGame({ position: '.../.r././.../r.. b 0' })); // { winner: 'red', reason: 'captured' }
 */
export function outcome(game: Game): Outcome | null {
  checkKind(game, 'hourglass');
  const winner = otherSide(game.turn);
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, winner);
  if (!own) return { winner, reason: 'captured' };
  if (!canMove(boardNamed(game.board), own, jumpablePieces(game, rival), own | rival)) {
    return { winner, reason: 'stuck' };
  }
  return isStandOff(game) ? { winner: null, reason: 'stand-off' } : null;
}

/**
 * Returns every legal move for the side to move, or an empty array if the game is over.
 *
 * Jumps come first. A chain of jumps is one move, and each point where the chain may stop gives a separate move.
 *
 * @example
 * legalMoves(createGame()).map(formatMove); // ['a2-b3', 'b2-b3', 'c2-b3']
 */
export function legalMoves(game: Game): Move<Point>[] {
  checkKind(game, 'hourglass');
  const moves: Move<Point>[] = [];
  if (isStandOff(game)) return moves;
  const board = boardNamed(game.board);
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, otherSide(game.turn));
  for (let unvisited = own; unvisited;) {
    const from = firstSpot(board, unvisited);
    unvisited &= ~from.bits;
    if (from.adjacent & rival) addChains(moves, game, from, own - from.bits, rival);
  }
  if (game.mustJump && moves.length > 0) return moves;
  for (let unvisited = own; unvisited;) {
    const from = firstSpot(board, unvisited);
    unvisited &= ~from.bits;
    addSlides(moves, from, own | rival);
  }
  return moves;
}

/**
 * Adds to `moves` every chain of jumps that continues from `from`, after the hops in `chainSoFar`. `others` is the
 * moving side's pieces without the jumping piece.
 */
function addChains(
  moves: Move<Point>[],
  game: Game,
  from: Spot<Point>,
  others: number,
  rival: number,
  chainSoFar?: Move<Point>,
): void {
  for (
    let unvisited = from.adjacent & jumpablePieces(game, rival);
    unvisited;
    unvisited = withoutLowest(unvisited)
  ) {
    const hop = openHop(from, unvisited, others | rival);
    if (!hop) continue;
    const move = appendHop(chainSoFar, hop.move);
    const before = moves.length;
    addChains(moves, game, hop.to, others, rival - hop.over.bits, move);
    // Under `mustJump`, a chain may stop only where it has no continuation.
    if (!game.mustJump || moves.length === before) moves.push(move);
  }
}

/**
 * Checks whether a move is legal, and returns the game after it if so. It is safe for untrusted input: an illegal or
 * malformed move returns a refusal and never throws.
 *
 * @param move - Move text such as `'b2-b3'` or `'a2xc2xa4'`, a move object, or any other value. A move object needs
 *   only `kind` and `path`: its `captures` are ignored and recomputed.
 * @returns `{ ok: true, move, next }` with the complete move and the new game, or `{ ok: false, code, message }` with a
 *   message that you can show to the player.
 * @example
 * const result = validateMove(game, request.body.move);
 * if (result.ok) game = result.next;
 * else reply(result.code, result.message);
 */
export function validateMove(
  game: Game,
  move: unknown,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  checkKind(game, 'hourglass');
  const result = readAndCheck(game, move);
  return result.ok ? result : withSuggestion(result, game, move, readAndCheck);
}

function readAndCheck(
  game: Game,
  move: unknown,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  const request = readMove(boardNamed(game.board), GRAMMAR, move);
  if (!request.ok) return request;
  const result = checkMove(game, request);
  // `game-over` takes priority over other refusals. If the move passed, its side has pieces and is not stuck, so only
  // the stand-off counter needs checking, which is cheaper than calling `outcome`.
  return (result.ok ? isStandOff(game) : outcome(game)) ? gameOver() : result;
}

/** Checks a parsed move against the rules, one step at a time. It does not check whether the game is over. */
function checkMove(
  game: Game,
  request: ParsedMove<Point>,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  const { kind, path } = request;
  const jumping = kind === 'jump';
  const own = sideBits(game, game.turn);
  let rival = sideBits(game, otherSide(game.turn));
  let from = path[0];
  if (!(from.bits & own)) return notYourPiece(game.turn, from);

  const others = own - from.bits;
  let played: Move<Point> | undefined;
  let index = 1;
  // A parsed slide or jump has at least two points, so there is always a first step.
  do {
    const step = checkStep(TERMS, kind, from, path[index], others, rival);
    if ('code' in step) return step;
    if (jumping && !jumpablePieces(game, step.over.bits)) {
      return refuseAt('safe-centre', step.over, 'Safe centre is on: the piece on @ cannot be jumped.');
    }
    if (jumping) rival -= step.over.bits;
    played = appendHop(played, step.move);
    from = step.to;
    index++;
  } while (index < path.length);

  if (game.mustJump) {
    const prey = jumpablePieces(game, rival);
    const jumper =
      !jumping &&
      boardNamed(game.board).spots.find((spot) => spot.bits & own && canJump(spot, prey, own | rival));
    if (jumper) return refuseAt('must-jump', jumper, 'Must jump is on, and the piece on @ can capture.');
    if (jumping && canJump(from, prey, others | rival)) {
      return refuseAt('unfinished-chain', from, 'Must jump is on, and the chain can go on from @.');
    }
  }
  return { ok: true, move: played, next: gameAfter(game, others | from.bits, rival, jumping) };
}

/**
 * Plays a move and returns the new game. The original game is not changed. To handle illegal moves without an
 * exception, use {@link validateMove}.
 *
 * @param move - Move text, or a move object such as one from {@link legalMoves}.
 * @throws An `EngineError` if the move is illegal, with the same `code` that `validateMove` returns.
 * @example
 * let game = createGame();
 * game = play(game, 'b2-b3');
 * game = play(game, legalMoves(game)[0]);
 */
export function play(game: Game, move: Move | string): Game {
  return unwrap(validateMove(game, move)).next;
}

function isStandOff(game: Game): boolean {
  // This runs on every move, and comparing the name is faster than looking the board up in `BOARDS`.
  return game.slides >= (game.board === 'tall' ? TALL_STAND_OFF : CLASSIC_STAND_OFF);
}

/** Returns the pieces in `rival` that may be jumped: all of them, except one on the neck under `safeCentre`. */
function jumpablePieces(game: Game, rival: number): number {
  return game.safeCentre ? rival & ~NECK : rival;
}

function gameAfter(game: Game, own: number, rival: number, captured: boolean): Game {
  const redMoved = game.turn === 'red';
  // List every field, because an object spread is several times slower here.
  return {
    kind: 'hourglass',
    version: 1,
    board: game.board,
    mustJump: game.mustJump,
    safeCentre: game.safeCentre,
    turn: otherSide(game.turn),
    redBits: redMoved ? own : rival,
    blueBits: redMoved ? rival : own,
    slides: captured ? 0 : game.slides + 1,
  };
}

/**
 * Returns the jumps that the waiting side could play if it were its turn. Use it to show the player to move which
 * pieces are in danger. Returns an empty array if the game is over.
 *
 * @example
 * const inDanger = threats(game).flatMap((move) => move.captures);
 */
export function threats(game: Game): Move<Point>[] {
  return outcome(game) ? [] : threatsIn(game, legalMoves);
}
