// The cursor: a mutable position with make and unmake, for users who write their own search. It runs on a game's
// kernel.

import { fail, quote, unwrap } from '../core/errors';
import { type AnyGame, gameOver, type Move } from '../core/game';
import { mix } from '../core/random';
import { otherSide, type Side } from '../core/sides';
import { BIT_PLACES, NODE, ONGOING } from './constants';
import { type Kernel, pliesLeft, jumpablePieces, putNode, scoreOf } from './kernel';
import { type GameModel, moveAt, type Node, nodeAt, nodesIn } from './model';

/** A position as bitboards (integers with one bit per point), seen from the side to move. */
export interface Bitboards {
  /** The pieces of the side to move. */
  readonly own: number;
  /** The opponent's pieces. */
  readonly rival: number;
  /** The empty points. */
  readonly empty: number;
  /** The number of plies (turns by one side) until the stand-off or the move limit ends the game. */
  readonly pliesLeft: number;
}

/** Facts that the engine derives from a position. Each is computed when you read it, without allocating. */
export interface Insights {
  /** The built-in evaluation for the side to move. Use it as a base for your own evaluation. */
  readonly score: number;
  /** A bitboard of the opponent's pieces that the side to move can jump now. */
  readonly prey: number;
  /** A bitboard of the pieces of the side to move that the opponent could jump on its turn. */
  readonly exposed: number;
}

/**
 * The methods of a cursor. A move is identified by its index, from 0 to `generate() - 1`. A method that takes an index
 * throws `bad-option` if it is out of range, or `game-over` if the game has ended. Only `move` and `game` allocate.
 */
export interface CursorCalls<G, P extends string> {
  /** Returns the number of legal moves in the current position, or 0 if the game is over. */
  generate(): number;
  /** Returns how many of the legal moves are captures. Captures have the lowest indexes. */
  captureCount(): number;
  /**
   * Returns an ID below 4,096 that is the same for a move in every position, for use in history or killer tables.
   * Different captures can share an ID, but other moves cannot.
   */
  moveId(index: number): number;
  /** Moves the cursor to another game. It reuses its buffers, unless the new game's rules need larger ones. */
  reset(game: G): void;
  /** Plays the move with this index. */
  make(index: number): void;
  /**
   * Takes back the last move. The move indexes of the earlier position are still valid.
   *
   * @throws `no-undo` if the cursor is at its starting position.
   */
  unmake(): void;
  /** Returns 1 if the side to move has won, 0 for a draw, -1 if it has lost, or `null` if the game is not over. */
  verdict(): 1 | 0 | -1 | null;
  /** Returns a 53-bit hash of the position, including its counters. Different positions can collide. */
  hash(): number;
  /** The side to move. */
  readonly turn: Side;
  /** Returns the move with this index as a `Move` object, which you can pass to `play`. */
  move(index: number): Move<P>;
  /** Returns the current position as an immutable game. */
  game(): G;
}

/** More plies than any game has. */
const MAX_PLIES = 2047;

/**
 * How many plies keep their generated captures, in a ring buffer. Unmaking further back than this generates the
 * captures again. It is a power of two, so `ply & (KEPT_PLIES - 1)` is the ply's slot in the ring.
 */
const KEPT_PLIES = 16;

/**
 * The part of a cursor that both games share. Each game's subclass adds the bitboards that depend on its board. It is a
 * class because V8 calls methods much faster than closures.
 */
export abstract class KernelCursor<G extends AnyGame, P extends string>
  implements CursorCalls<G, P>, Insights
{
  protected start!: G;
  private ply = 0;
  private kernel!: Kernel;
  private slotSize = 0;
  /** The node at each ply, as `own`, `rival`, `state` and, in the spare fourth word, the node's number of captures. */
  private readonly path = new Int32Array((MAX_PLIES + 1) * NODE);
  private readonly moveCounts = new Int32Array(MAX_PLIES + 1);
  /** The ring buffer: `KEPT_PLIES` slots of `slotSize` words, each with the nodes after the captures of one ply. */
  private children!: Int32Array;
  /** The ply whose captures are in each slot of the ring, or -1 if the slot is stale. */
  private readonly slotPlies = new Int32Array(KEPT_PLIES);

  constructor(
    private readonly model: GameModel<G, P>,
    start: G,
  ) {
    this.reset(start);
  }

  reset(game: G): void {
    const root = this.model.toNode(game);
    this.kernel = this.model.kernelFor(game);
    if (this.slotSize < this.kernel.maxMoves * NODE) {
      this.slotSize = this.kernel.maxMoves * NODE;
      this.children = new Int32Array(KEPT_PLIES * this.slotSize);
    }
    this.start = game;
    this.ply = 0;
    this.slotPlies.fill(-1);
    putNode(this.path, 0, root[0], root[1], root[2]);
  }

  get own(): number {
    return this.path[this.ply * NODE];
  }

  get rival(): number {
    return this.path[this.ply * NODE + 1];
  }

  protected get state(): number {
    return this.path[this.ply * NODE + 2];
  }

  get pliesLeft(): number {
    return pliesLeft(this.state);
  }

  get score(): number {
    return scoreOf(this.kernel, this.own, this.rival, this.state);
  }

  get prey(): number {
    return jumpablePieces(this.kernel, this.own, this.rival, this.state);
  }

  get exposed(): number {
    return jumpablePieces(this.kernel, this.rival, this.own, this.state);
  }

  get turn(): Side {
    return this.ply & 1 ? otherSide(this.start.turn) : this.start.turn;
  }

  generate(): number {
    const { ply, path, kernel } = this;
    const at = ply * NODE;
    const slot = ply & (KEPT_PLIES - 1);
    const own = path[at];
    const rival = path[at + 1];
    const state = path[at + 2];
    this.slotPlies[slot] = ply;
    // The other way for a game to end is that a side is stuck, and then the count below is 0 anyway.
    if (kernel.isEndedByLimit(own, rival, state)) {
      path[at + 3] = 0;
      this.moveCounts[ply] = 0;
      return 0;
    }
    const top = slot * this.slotSize;
    const captures = ((kernel.captures(own, rival, state, this.children, top) - top) / NODE) | 0;
    const quiets =
      captures > 0 && kernel.capturesForced(state) ? 0 : kernel.countQuietMoves(own, rival, state);
    path[at + 3] = captures;
    const count = captures + quiets;
    this.moveCounts[ply] = count;
    return count;
  }

  captureCount(): number {
    if (this.slotPlies[this.ply & (KEPT_PLIES - 1)] !== this.ply) this.generate();
    return this.path[this.ply * NODE + 3];
  }

  moveId(index: number): number {
    const { path, own, rival } = this;
    const child = (this.ply + 1) * NODE;
    this.putChild(index, path, child);
    // The ID is three digits in base `BIT_PLACES`: whether the move captures, its origin and its destination.
    const moved = path[child + 1];
    const kind = path[child] === rival ? 0 : 1;
    return (kind * BIT_PLACES + Math.clz32(own & ~moved)) * BIT_PLACES + Math.clz32(moved & ~own);
  }

  make(index: number): void {
    this.putChild(index, this.path, (this.ply + 1) * NODE);
    this.ply++;
    this.slotPlies[this.ply & (KEPT_PLIES - 1)] = -1;
  }

  unmake(): void {
    if (this.ply === 0) fail('no-undo', 'The cursor is at its start, so there is no move to unmake.');
    this.ply--;
  }

  verdict(): 1 | 0 | -1 | null {
    const verdict = this.kernel.verdict(this.own, this.rival, this.state);
    return verdict === ONGOING ? null : (verdict as 1 | 0 | -1);
  }

  hash(): number {
    const { own, rival, state } = this;
    // Join 30 high bits and 23 low bits, which come from mixing the same words in two different orders.
    const high = mix(mix(own, rival), state);
    return high * 2 ** 23 + (mix(mix(state, own), ~rival) >> 7);
  }

  move(index: number): Move<P> {
    const { ply, path, model, start } = this;
    // The next entry of `path` is unused until a move is made, so it can serve as scratch space.
    this.putChild(index, path, (ply + 1) * NODE);
    const node: Node = nodeAt(path, ply);
    if (index >= path[ply * NODE + 3]) return model.movesBetween(start, node, nodeAt(path, ply + 1))[0];
    const captures = this.children.subarray((ply & (KEPT_PLIES - 1)) * this.slotSize);
    return moveAt(model, start, node, nodesIn(captures, (index + 1) * NODE), index);
  }

  abstract game(): G;

  /** Validates a move index, and writes the node after that move into `nodes` at offset `at`. */
  private putChild(index: number, nodes: Int32Array, at: number): void {
    const { ply, path, children } = this;
    const slot = ply & (KEPT_PLIES - 1);
    if (this.slotPlies[slot] !== ply) this.generate();
    if (!(index >= 0 && index < this.moveCounts[ply] && (index | 0) === index)) {
      refuseIndex(index, this.moveCounts[ply]);
    }
    const here = ply * NODE;
    const quietIndex = index - path[here + 3];
    const child = slot * this.slotSize + index * NODE;
    if (quietIndex >= 0) {
      this.kernel.putQuietMove(quietIndex, path[here], path[here + 1], path[here + 2], nodes, at);
    } else putNode(nodes, at, children[child], children[child + 1], children[child + 2]);
  }
}

function refuseIndex(index: unknown, count: number): never {
  if (count === 0) unwrap(gameOver());
  return fail(
    'bad-option',
    `The index of a move here is a whole number from 0 to ${count - 1}, not ${quote(index)}.`,
  );
}
