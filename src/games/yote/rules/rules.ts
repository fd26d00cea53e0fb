// The rules, step by step, in a form that can say why a move is illegal. kernel.ts has the fast form.

import { firstSpot, type ParsedMove, sideBits } from '../../../board/board';
import { type Grammar, readMove } from '../../../board/move-text';
import {
  addSlides,
  canMove,
  extend,
  followLink,
  notYourPiece,
  occupied,
  openHop,
  refuseAt,
  threatsIn,
} from '../../../board/steps';
import { checkKind, refuse, type Result, unwrap } from '../../../core/errors';
import { gameOver, type Move, type Outcome } from '../../../core/game';
import { otherSide, type Side, sideName } from '../../../core/sides';
import { lowestIndex, rest } from '../../../engine/bits';
import { countBits } from '../../../engine/integers';
import { board, type Point } from './board';
import { type Game, handOf, piecesLeft, withTraditions } from './game';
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
 * How the game ended, or `null` while it goes on.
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

/** The side with more pieces, if there is one. */
function leaderOf(game: Game): Side | null {
  const lead = piecesLeft(game, 'red') - piecesLeft(game, 'blue');
  return lead > 0 ? 'red' : lead < 0 ? 'blue' : null;
}

/**
 * Every legal turn. A jump comes once for each choice of pieces to remove. A finished game has none.
 *
 * @example
 * legalMoves(createGame()).length; // 30
 */
export function legalMoves(game: Game): Move<Point>[] {
  checkKind(game, 'yote');
  const moves: Move<Point>[] = [];
  if (isCutOff(game)) return moves;
  const own = sideBits(game, game.turn);
  const rival = sideBits(game, otherSide(game.turn));
  const filled = own | rival;
  const squares = board();
  if (handOf(game, game.turn)) addEach(moves, drops(), SQUARES - filled);
  for (let left = own; left; left = rest(left)) {
    const from = firstSpot(squares, left);
    addSlides(moves, from, filled);
    if (game.multiJump) {
      addChains(moves, from, own - from.bits, rival);
      continue;
    }
    for (let prey = from.near & rival; prey; prey = rest(prey)) {
      const hop = openHop(from, prey, filled);
      if (!hop) continue;
      const removable = rival - hop.over.bits;
      if (removable) addEach(moves, jumps(from, hop), removable);
      else moves.push(hop.move);
    }
  }
  return moves;
}

/** Adds the move for each square that `bits` marks. */
function addEach(moves: Move<Point>[], bySquare: readonly Move<Point>[], bits: number): void {
  for (let left = bits; left; left = rest(left)) moves.push(bySquare[lowestIndex(left)]);
}

/**
 * Checks a move from anywhere: text, a move object, or any other value. No move makes it throw. Of a move's
 * `captures` it reads only the removals, which follow those of the hops.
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
  const request = readMove(board(), game.multiJump ? CHAINS : SINGLE_JUMPS, move);
  if (!request.ok) return request;
  const result = walk(game, request);
  // A side with a legal move is neither wiped out nor stuck, so then only a count can have ended the game.
  return (result.ok ? isCutOff(game) : outcome(game)) ? gameOver() : result;
}

/** Holds a request against the rules, step by step. */
function walk(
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
    if (from.bits & (own | rival)) return occupied(from);
    const next = passTurn(game, own | from.bits, rival, 1);
    return { ok: true, move: drops()[lowestIndex(from.bits)], next };
  }

  if (!(from.bits & own)) return notYourPiece(game.turn, from);
  if (kind === 'jump') return walkJump(game, request, own - from.bits, rival);
  const link = followLink(kind, from, path[1], own, rival);
  if ('code' in link) return link;
  return { ok: true, move: link.move, next: passTurn(game, own - from.bits + link.to.bits, rival, 0) };
}

/** `others` are the mover's resting pieces. */
function walkJump(
  game: Game,
  { path, removals }: ParsedMove<Point>,
  others: number,
  rival: number,
): Result<{ readonly move: Move<Point>; readonly next: Game }> {
  let chain: Move<Point> | undefined;
  let hops = 0;
  do {
    const link = followLink('jump', path[hops], path[hops + 1], others, rival);
    if ('code' in link) return link;
    rival -= link.over.bits;
    chain = extend(chain, link.move);
  } while (++hops < path.length - 1);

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
  const next = passTurn(game, others | path[hops].bits, rival, 0);
  return { ok: true, move: withRemovals(chain, path, removals), next };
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

/** Whether a count of moves or of pieces has ended the game. */
function isCutOff(game: Game): boolean {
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

function passTurn(game: Game, own: number, rival: number, dropped: number): Game {
  const redMoved = game.turn === 'red';
  // Spelled out: a spread is several times slower here.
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
  return withTraditions(next, game);
}

/** The captures that the waiting side would have if it were to move. There are none once the game is over. */
export function threats(game: Game): Move<Point>[] {
  return outcome(game) ? [] : threatsIn(game, legalMoves);
}
