// The rules, step by step, in a form that can say why a move is illegal. kernel.ts has the fast form.

import { firstSpot, type ParsedMove, sideBits, type Spot } from '../../../board/board';
import { type Grammar, readMove } from '../../../board/move-text';
import {
  addSlides,
  canJump,
  canMove,
  extend,
  followLink,
  notYourPiece,
  openHop,
  refuseAt,
  threatsIn,
} from '../../../board/steps';
import { checkKind, type Result, unwrap } from '../../../core/errors';
import { gameOver, type Move, type Outcome } from '../../../core/game';
import { otherSide } from '../../../core/sides';
import { rest } from '../../../engine/bits';
import { boardNamed, type Point } from './board';
import type { Game } from './game';
import { CLASSIC_STAND_OFF, NECK, TALL_STAND_OFF } from './layout';

const GRAMMAR: Grammar = { drops: false, chains: true, removals: false, examples: 'b2-b3 or a1xc1xb3' };

/**
 * How the game ended, or `null` while it goes on.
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
  if (!canMove(boardNamed(game.board), own, preyOf(game, rival), own | rival)) {
    return { winner, reason: 'stuck' };
  }
  return isStandOff(game) ? { winner: null, reason: 'stand-off' } : null;
}

/**
 * Every legal turn, jumps first. Each place where a chain may stop is a move of its own.
 * A finished game has none.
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
  for (let left = own, from; left; left &= ~from.bits) {
    from = firstSpot(board, left);
    if (from.near & rival) addChains(moves, game, from, own - from.bits, rival);
  }
  if (game.mustJump && moves.length > 0) return moves;
  for (let left = own, from; left; left &= ~from.bits) {
    from = firstSpot(board, left);
    addSlides(moves, from, own | rival);
  }
  return moves;
}

/** Adds every way to go on from `from`, after the hops of `sofar`. `others` are the mover's resting pieces. */
function addChains(
  moves: Move<Point>[],
  game: Game,
  from: Spot<Point>,
  others: number,
  rival: number,
  sofar?: Move<Point>,
): void {
  for (let left = from.near & preyOf(game, rival); left; left = rest(left)) {
    const hop = openHop(from, left, others | rival);
    if (!hop) continue;
    const move = extend(sofar, hop.move);
    const before = moves.length;
    addChains(moves, game, hop.to, others, rival - hop.over.bits, move);
    if (!game.mustJump || moves.length === before) moves.push(move);
  }
}

/**
 * Checks a move from anywhere: text, a move object, or any other value. No move makes it throw, and it works
 * out the captures itself.
 *
 * @returns the move in full with the game after it, or a refusal whose message is fit to show a player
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
  const request = readMove(boardNamed(game.board), GRAMMAR, move);
  if (!request.ok) return request;
  const result = walk(game, request);
  // A side with a legal move is neither wiped out nor stuck, so then only the counter can have ended the game.
  return (result.ok ? isStandOff(game) : outcome(game)) ? gameOver() : result;
}

/** Holds a request against the rules, step by step. */
function walk(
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
  do {
    const link = followLink(kind, from, path[index], others, rival);
    if ('code' in link) return link;
    if (jumping && !preyOf(game, link.over.bits)) {
      return refuseAt('safe-centre', link.over, 'Safe centre is on: the piece on @ cannot be jumped.');
    }
    if (jumping) rival -= link.over.bits;
    played = extend(played, link.move);
    from = link.to;
  } while (++index < path.length);

  if (game.mustJump) {
    const prey = preyOf(game, rival);
    const jumper =
      !jumping &&
      boardNamed(game.board).spots.find((spot) => spot.bits & own && canJump(spot, prey, own | rival));
    if (jumper) return refuseAt('must-jump', jumper, 'Must jump is on, and the piece on @ can capture.');
    if (jumping && canJump(from, prey, others | rival)) {
      return refuseAt('unfinished-chain', from, 'Must jump is on, and the chain can go on from @.');
    }
  }
  return { ok: true, move: played, next: passTurn(game, others | from.bits, rival, jumping) };
}

/**
 * The game after a move. Use {@link validateMove} where an illegal move is to be expected.
 *
 * @throws the refusal that `validateMove` gives
 * @example
 * const next = play(createGame(), 'b2-b3');
 */
export function play(game: Game, move: Move | string): Game {
  return unwrap(validateMove(game, move)).next;
}

function isStandOff(game: Game): boolean {
  // Spelled out: looking the board up in `BOARDS` by name is slower, and this runs at every move.
  return game.slides >= (game.board === 'tall' ? TALL_STAND_OFF : CLASSIC_STAND_OFF);
}

/** Those of the rival's pieces that may be jumped. */
function preyOf(game: Game, rival: number): number {
  return game.safeCentre ? rival & ~NECK : rival;
}

function passTurn(game: Game, own: number, rival: number, captured: boolean): Game {
  const redMoved = game.turn === 'red';
  // Spelled out: a spread is several times slower here.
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

/** The captures that the waiting side would have if it were to move. There are none once the game is over. */
export function threats(game: Game): Move<Point>[] {
  return outcome(game) ? [] : threatsIn(game, legalMoves);
}
