// The reference implementation of the rules, which checks a move step by step and can say why it is illegal. The search
// uses the faster implementation in play/kernel.ts.

import { firstSpot, type ParsedMove, sideBits } from '../../../board/board';
import { type Grammar, readMove } from '../../../board/move-text';
import {
  addSlides,
  canMove,
  appendHop,
  checkStep,
  notYourPiece,
  occupied,
  openHop,
  refuseAt,
  threatsIn,
} from '../../../board/steps';
import { withSuggestion } from '../../../board/suggestion';
import { checkKind, refuse, type Result, unwrap } from '../../../core/errors';
import { gameOver, type Move, type Outcome } from '../../../core/game';
import { otherSide, type Side, sideName } from '../../../core/sides';
import { lowestIndex, withoutLowest } from '../../../core/bits';
import { countBits } from '../../../core/integers';
import { board, type Point, TERMS } from './board';
import { type Game, handOf, piecesLeft, copyTraditionalRules } from './game';
import { DRAWN_PIECES, SQUARES } from './layout';
import { addChains, drops, jumps, withRemovals } from './moves';

const SINGLE_JUMPS: Grammar = {
  drops: true,
  chains: false,
  removals: true,
  examples: '@c3, c3-c4 or c3xe3/a1',
};
const CHAINS: Grammar = {
  drops: true,
  chains: true,
  removals: true,
  examples: '@c3, c3-c4 or c2xe2xe4/a5/f5',
};

/**
 * Returns the winner and the reason that the game ended, or `null` if the game is still in progress.
 *
 * @example
 * outcome(createGame({ position: '6/6/4b1/6/6 r 0 0 20' })); // { winner: 'blue', reason: 'captured' }
 */
export function outcome(game: Game): Outcome | null {
  checkKind(game, 'yote');
  const waiting = otherSide(game.turn);
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, waiting);
  const canDrop = handOf(game, game.turn) > 0;
  if (!own && !canDrop) return { winner: waiting, reason: 'captured' };
  if (isThreePieceDraw(game)) return { winner: null, reason: 'stand-off' };
  if (isAtLimit(game)) return { winner: leaderOf(game), reason: 'move-limit' };
  // There are more squares than pieces, so a piece in hand always has somewhere to go.
  if (canDrop || canMove(board(), own, rival, own | rival)) return null;
  return { winner: game.countWhenStuck ? leaderOf(game) : waiting, reason: 'stuck' };
}

/** Returns the side with more pieces, or `null` if the totals are equal. */
function leaderOf(game: Game): Side | null {
  const lead = piecesLeft(game, 'red') - piecesLeft(game, 'blue');
  if (lead === 0) return null;
  return lead > 0 ? 'red' : 'blue';
}

/**
 * Returns every legal move for the side to move, or an empty array if the game is over.
 *
 * A jump appears once for each choice of extra pieces to remove.
 *
 * @example
 * legalMoves(createGame()).length; // 30
 */
export function legalMoves(game: Game): Move<Point>[] {
  checkKind(game, 'yote');
  const moves: Move<Point>[] = [];
  if (isEndedByLimit(game)) return moves;
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, otherSide(game.turn));
  const filled = own | rival;
  const squares = board();
  if (handOf(game, game.turn)) addEach(moves, drops(), SQUARES - filled);
  for (let unvisited = own; unvisited; unvisited = withoutLowest(unvisited)) {
    const from = firstSpot(squares, unvisited);
    addSlides(moves, from, filled);
    if (game.multiJump) {
      addChains(moves, from, own - from.bits, rival);
      continue;
    }
    for (let prey = from.adjacent & rival; prey; prey = withoutLowest(prey)) {
      const hop = openHop(from, prey, filled);
      if (!hop) continue;
      const removable = rival - hop.over.bits;
      if (removable) addEach(moves, jumps(from, hop), removable);
      else moves.push(hop.move);
    }
  }
  return moves;
}

/** Adds to `moves` the entry of `bySquare` for each square in `bits`. */
function addEach(moves: Move<Point>[], bySquare: readonly Move<Point>[], bits: number): void {
  for (let unvisited = bits; unvisited; unvisited = withoutLowest(unvisited)) {
    moves.push(bySquare[lowestIndex(unvisited)]);
  }
}

/**
 * Checks whether a move is legal, and returns the game after it if so. It is safe for untrusted input: an illegal or
 * malformed move returns a refusal and never throws.
 *
 * @param move - Move text such as `'@c3'`, `'c3-c4'` or `'c3xe3/a1'`, a move object, or any other value. In a move
 *   object's `captures`, the jumped pieces are ignored and recomputed, and only the removals that follow them are read.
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
  checkKind(game, 'yote');
  const result = readAndCheck(game, move);
  return result.ok ? result : withSuggestion(result, game, move, readAndCheck);
}

function readAndCheck(
  game: Game,
  move: unknown,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  const request = readMove(board(), game.multiJump ? CHAINS : SINGLE_JUMPS, move);
  if (!request.ok) return request;
  const result = checkMove(game, request);
  // `game-over` takes priority over other refusals. If the move passed, its side has pieces and is not stuck, so only
  // the move limit and the three-piece draw need checking, which is cheaper than calling `outcome`.
  return (result.ok ? isEndedByLimit(game) : outcome(game)) ? gameOver() : result;
}

/** Checks a parsed move against the rules, one step at a time. It does not check whether the game is over. */
function checkMove(
  game: Game,
  request: ParsedMove<Point>,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  const { kind, path } = request;
  const from = path[0];
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, otherSide(game.turn));
  if (kind === 'drop') {
    if (!handOf(game, game.turn)) {
      return refuse('empty-hand', `${sideName(game.turn)} has no piece in hand to drop on ${from.point}.`, {
        points: [from.point],
        side: game.turn,
      });
    }
    if (from.bits & (own | rival)) return occupied(TERMS, from);
    const next = gameAfter(game, own | from.bits, rival, 1);
    return { ok: true, move: drops()[lowestIndex(from.bits)], next };
  }

  if (!(from.bits & own)) return notYourPiece(game.turn, from);
  if (kind === 'jump') return checkJump(game, request, own - from.bits, rival);
  const step = checkStep(TERMS, kind, from, path[1], own, rival);
  if ('code' in step) return step;
  return { ok: true, move: step.move, next: gameAfter(game, own - from.bits + step.to.bits, rival, 0) };
}

/** Checks the hops of a jump, and then its removals. `others` is the moving side's pieces without the jumping piece. */
function checkJump(
  game: Game,
  { path, removals }: ParsedMove<Point>,
  others: number,
  rival: number,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  let chain: Move<Point> | undefined;
  let hops = 0;
  do {
    const step = checkStep(TERMS, 'jump', path[hops], path[hops + 1], others, rival);
    if ('code' in step) return step;
    rival -= step.over.bits;
    chain = appendHop(chain, step.move);
    hops++;
  } while (hops < path.length - 1);

  // Each hop earns one removal, as long as the opponent has pieces left on the board.
  const due = Math.min(hops, countBits(rival));
  for (const removal of removals) {
    if (!(removal.bits & rival)) {
      return refuseAt('bad-removal', removal, 'After the jump there is no rival piece on @ to remove.');
    }
    rival -= removal.bits;
  }
  if (removals.length !== due) {
    const pieces = due === 1 ? 'one more rival piece' : `${due} more rival pieces`;
    const rule = `After the jump over ${chain.captures.join(' and ')}, remove ${pieces}`;
    const details = { points: chain.captures, count: due };
    return removals.length < due
      ? refuse('removal-required', `${rule}.`, details)
      : refuse('bad-removal', `${rule}, not ${removals.length}.`, details);
  }
  const next = gameAfter(game, others | path[hops].bits, rival, 0);
  return { ok: true, move: withRemovals(chain, path, removals), next };
}

/**
 * Plays a move and returns the new game. The original game is not changed. To handle illegal moves without an
 * exception, use {@link validateMove}.
 *
 * @param move - Move text, or a move object such as one from {@link legalMoves}.
 * @throws An `EngineError` if the move is illegal, with the same `code` that `validateMove` returns.
 * @example
 * let game = createGame();
 * game = play(game, '@c3');
 * game = play(game, legalMoves(game)[0]);
 */
export function play(game: Game, move: Move | string): Game {
  return unwrap(validateMove(game, move)).next;
}

/** Returns whether the move limit or the three-piece draw has ended the game. */
function isEndedByLimit(game: Game): boolean {
  return isAtLimit(game) || isThreePieceDraw(game);
}

function isThreePieceDraw(game: Game): boolean {
  return (
    game.threePieceDraw === true &&
    Math.max(piecesLeft(game, 'red'), piecesLeft(game, 'blue')) <= DRAWN_PIECES
  );
}

function isAtLimit(game: Game): boolean {
  return game.movesMade >= 2 * game.moveLimit;
}

function gameAfter(game: Game, own: number, rival: number, dropped: number): Game {
  const redMoved = game.turn === 'red';
  // List every field, because an object spread is several times slower here.
  const next: Game = {
    kind: 'yote',
    version: 1,
    moveLimit: game.moveLimit,
    turn: otherSide(game.turn),
    redBits: redMoved ? own : rival,
    blueBits: redMoved ? rival : own,
    redHand: game.redHand - (redMoved ? dropped : 0),
    blueHand: game.blueHand - (redMoved ? 0 : dropped),
    movesMade: game.movesMade + 1,
  };
  return copyTraditionalRules(next, game);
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
