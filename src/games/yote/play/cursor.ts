// The kernel as `/engine` shows it.

import { type Bitboards as AnyBitboards, KernelCursor } from '../../../engine/cursor';
import type { Writable } from '../../../engine/custom-bot';
import { pliesLeft } from '../../../engine/kernel';
import type { Point } from '../rules/board';
import type { Game } from '../rules/game';
import { emptySquares, ownHand, rivalHand } from './bitboards';

/** A position as bitboards, seen from the side to move. */
export interface Bitboards extends AnyBitboards {
  /** Pieces still to drop. */
  readonly ownHand: number;
  readonly rivalHand: number;
}

export function fillBitboards(
  position: Writable<Bitboards>,
  own: number,
  rival: number,
  state: number,
): void {
  position.own = own;
  position.rival = rival;
  position.empty = emptySquares(own, rival);
  position.ownHand = ownHand(state);
  position.rivalHand = rivalHand(state);
  position.pliesLeft = pliesLeft(state);
}

export class YoteCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptySquares(this.own, this.rival);
  }

  get ownHand(): number {
    return ownHand(this.state);
  }

  get rivalHand(): number {
    return rivalHand(this.state);
  }

  game(): Game {
    const { start, turn } = this;
    const [mover, waiter] = [
      [this.own, this.ownHand],
      [this.rival, this.rivalHand],
    ];
    const [[redBits, redHand], [blueBits, blueHand]] = turn === 'red' ? [mover, waiter] : [waiter, mover];
    const movesMade = 2 * start.moveLimit - this.pliesLeft;
    return { ...start, turn, redBits, blueBits, redHand, blueHand, movesMade };
  }
}
