// The kernel as `/engine` shows it.

import { type Bitboards, KernelCursor } from '../../../engine/cursor';
import type { Writable } from '../../../engine/custom-bot';
import { pliesLeft } from '../../../engine/kernel';
import { BOARDS, type Point } from '../rules/board';
import type { Game } from '../rules/game';
import { emptyPoints } from './bitboards';

export function fillBitboards(
  position: Writable<Bitboards>,
  own: number,
  rival: number,
  state: number,
): void {
  position.own = own;
  position.rival = rival;
  position.empty = emptyPoints(own, rival, state);
  position.pliesLeft = pliesLeft(state);
}

export class HourglassCursor extends KernelCursor<Game, Point> {
  get empty(): number {
    return emptyPoints(this.own, this.rival, this.state);
  }

  game(): Game {
    const { start, turn, own, rival } = this;
    const [redBits, blueBits] = turn === 'red' ? [own, rival] : [rival, own];
    return { ...start, turn, redBits, blueBits, slides: BOARDS[start.board].standOff - this.pliesLeft };
  }
}
