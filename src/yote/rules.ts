// The rules, step by step, in a form that can say why a move is illegal. kernel.ts has the fast form.

import { frozenMove, type Link } from '../core/board';
import { checkKind, refuse, unwrap, type Result } from '../core/errors';
import { readMove, type Grammar, type Request } from '../core/move-text';
import { canMove, followLink, gameOver, isOpen, notYourPiece, occupied } from '../core/steps';
import { bitsOf, otherSide, sideName, type Move, type Outcome } from '../core/types';
import { board, type Point } from './board';
import { handOf, piecesLeft, type Game } from './game';

const GRAMMAR: Grammar = { dropsAndRemovals: true, examples: '@c3, c3-c4 or c3xe3/a1' };

/** The drop on each square, in the order of the board's spots. */
let drops: Move<Point>[] | undefined;

/**
 * How the game ended, or `null` while it goes on.
 *
 * @example
 * outcome(createGame({ position: '6/6/4b1/6/6 r 0 0 20' })); // { winner: 'blue', reason: 'captured' }
 */
export function outcome(game: Game): Outcome | null {
  checkKind(game, 'yote');
  const waiting = otherSide(game.turn);
  const own = bitsOf(game, game.turn);
  const rival = bitsOf(game, waiting);
  const canDrop = handOf(game, game.turn) > 0;
  if (!own && !canDrop) return { winner: waiting, reason: 'captured' };
  if (isAtLimit(game)) {
    const lead = piecesLeft(game, game.turn) - piecesLeft(game, waiting);
    return { winner: lead > 0 ? game.turn : lead < 0 ? waiting : null, reason: 'move-limit' };
  }
  // There are more squares than pieces, so a piece in hand always has somewhere to go.
  return canDrop || canMove(board().spots, own, rival, own | rival)
    ? null
    : { winner: waiting, reason: 'stuck' };
}

/**
 * Every legal turn. A jump comes once for each piece that it could remove. A finished game has none.
 *
 * @example
 * legalMoves(createGame()).length; // 30
 */
export function legalMoves(game: Game): Move<Point>[] {
  checkKind(game, 'yote');
  const moves: Move<Point>[] = [];
  if (isAtLimit(game)) return moves;
  const { spots } = board();
  const own = bitsOf(game, game.turn);
  const rival = bitsOf(game, otherSide(game.turn));
  const canDrop = handOf(game, game.turn) > 0;
  drops ??= spots.map(({ point }) => frozenMove('drop', [point], []));
  for (let index = 0; index < spots.length; index++) {
    const spot = spots[index];
    if (spot.bits & own) {
      for (const hop of spot.hops) {
        if (isOpen(hop, rival, own | rival)) addJumps(moves, hop, rival - hop.over.bits);
      }
      for (const { to, move } of spot.slides) if (!(to.bits & (own | rival))) moves.push(move);
    } else if (canDrop && !(spot.bits & rival)) moves.push(drops[index]);
  }
  return moves;
}

function addJumps(moves: Move<Point>[], hop: Link<Point>, removable: number): void {
  if (!removable) moves.push(hop.move);
  for (const { point, bits } of board().spots) if (bits & removable) moves.push(withRemoval(hop, point));
}

function withRemoval({ move, over }: Link<Point>, removal: Point): Move<Point> {
  return { kind: 'jump', path: move.path, captures: [over.point, removal] };
}

/**
 * Checks a move from anywhere: text, a move object, or any other value. No move makes it throw. Of a move's
 * `captures` it reads only the second, the removal.
 *
 * @returns the move in full with the game after it, or a refusal whose message is fit to show a player
 * @example
 * const result = validateMove(game, 'c3xe3/a1');
 * if (result.ok) game = result.next;
 */
export function validateMove(
  game: Game,
  move: unknown,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  checkKind(game, 'yote');
  const request = readMove(board(), GRAMMAR, move);
  if (!request.ok) return request;
  const result = walk(game, request);
  // A side with a legal move is neither wiped out nor stuck, so then only the counter can have ended the game.
  return (result.ok ? isAtLimit(game) : outcome(game)) ? gameOver() : result;
}

/** Holds a request against the rules, step by step. */
function walk(
  game: Game,
  request: Request<Point>,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  const { kind, path, removal } = request;
  const from = path[0];
  const own = bitsOf(game, game.turn);
  const rival = bitsOf(game, otherSide(game.turn));
  if (kind === 'drop') {
    if (!handOf(game, game.turn)) {
      return refuse('empty-hand', `${sideName(game.turn)} has no piece in hand to drop on ${from.point}.`);
    }
    if (from.bits & (own | rival)) return occupied(from);
    const next = passTurn(game, own | from.bits, rival, 1);
    return { ok: true, move: { kind, path: [from.point], captures: [] }, next };
  }

  if (!(from.bits & own)) return notYourPiece(game.turn, from);
  const link = followLink(kind === 'jump', from, path[1], own, rival);
  if ('code' in link) return link;
  const moved = own - from.bits + link.to.bits;
  if (kind === 'slide') return { ok: true, move: link.move, next: passTurn(game, moved, rival, 0) };

  const removable = rival - link.over.bits;
  if (!removal && removable) {
    return refuse('removal-required', `After the jump over ${link.over.point}, remove one more rival piece.`);
  }
  if (!removal) return { ok: true, move: link.move, next: passTurn(game, moved, 0, 0) };
  if (!(removal.bits & removable)) {
    return refuse('bad-removal', `After the jump there is no rival piece on ${removal.point} to remove.`);
  }
  const next = passTurn(game, moved, removable - removal.bits, 0);
  return { ok: true, move: withRemoval(link, removal.point), next };
}

/**
 * The game after a move. Use {@link validateMove} where an illegal move is to be expected.
 *
 * @throws the refusal that `validateMove` gives
 * @example
 * const next = play(createGame(), '@c3');
 */
export function play(game: Game, move: Move | string): Game {
  return unwrap(validateMove(game, move)).next;
}

function isAtLimit(game: Game): boolean {
  return game.movesMade >= 2 * game.moveLimit;
}

function passTurn(game: Game, own: number, rival: number, dropped: number): Game {
  const redMoved = game.turn === 'red';
  // Spelled out: a spread is several times slower here.
  return {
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
}
