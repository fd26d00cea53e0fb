// Hourglass Jump's move generator, on bitboards. engine/kernel.ts documents the methods, and rules/layout.ts has a
// diagram of the bits. A child node is seen from the opponent's side, so `own` and `rival` swap when it is written.

import { jumpOrigins, lowest, nthBit, withoutLowest, slidePairs } from '../../../core/bits';
import { DRAWN, LOST, MAX_MOVES, NODE, ONGOING, PLY } from '../../../engine/constants';
import { countBits, imul, Words } from '../../../core/integers';
import { Kernel, putNode } from '../../../engine/kernel';
import {
  CLASSIC_STAND_OFF,
  LEFT,
  MIDDLE,
  MUST_JUMP,
  PAIR_ACROSS,
  PAIR_ALONG,
  TALL,
  TALL_STAND_OFF,
} from '../rules/layout';
import {
  attacked,
  countSlides,
  emptyPoints,
  neighbours,
  preyAcross,
  preyAlong,
  unprotected,
  spreadNeck,
} from './bitboards';
import { evaluate } from './evaluation';

/** Returns a kernel that works for every rule set, because the rule options are stored in `state`. */
export function createKernel(): Kernel {
  return new HourglassKernel();
}

class HourglassKernel implements Kernel {
  readonly rules: number = 0;
  readonly maxMoves: number = MAX_MOVES;

  captures(own: number, rival: number, state: number, nodes: Words, at: number): number {
    const empty = emptyPoints(own, rival, state);
    const along = preyAlong(own, unprotected(rival, state), empty);
    const across = preyAcross(own, unprotected(rival, state), empty);
    // Most positions have no jump. Keeping the rest in `addChains` makes this method small enough to inline.
    return along | across ? addChains(along, across, own, rival, state, nodes, at) : at;
  }

  quietMoves(own: number, rival: number, state: number, nodes: Words, at: number): number {
    const empty = emptyPoints(own, rival, state);
    for (let pairs = slidePairs(own, empty, 3); pairs; pairs = withoutLowest(pairs)) {
      at = putNode(nodes, at, rival, slideAlong(own, lowest(pairs)), state - PLY);
    }
    for (let pairs = slidePairs(own, empty, 1) & (LEFT | MIDDLE); pairs; pairs = withoutLowest(pairs)) {
      at = putNode(nodes, at, rival, slideAcross(own, lowest(pairs)), state - PLY);
    }
    return at;
  }

  countQuietMoves(own: number, rival: number, state: number): number {
    return countSlides(own, emptyPoints(own, rival, state));
  }

  putQuietMove(index: number, own: number, rival: number, state: number, nodes: Words, at: number): void {
    const empty = emptyPoints(own, rival, state);
    const along = slidePairs(own, empty, 3);
    // The slides along the long lines have the lowest indexes, as in `quietMoves`.
    const acrossIndex = index - countBits(along);
    const moved =
      acrossIndex < 0
        ? slideAlong(own, nthBit(along, index))
        : slideAcross(own, nthBit(slidePairs(own, empty, 1) & (LEFT | MIDDLE), acrossIndex));
    putNode(nodes, at, rival, moved, state - PLY);
  }

  countMoves(nodes: Words, start: number, end: number): number {
    let moves = 0;
    for (let at = start; at < end; at += NODE) {
      const own = nodes[at];
      const rival = nodes[at + 1];
      const state = nodes[at + 2];
      if (this.isEndedByLimit(own, rival, state)) continue;
      const chains = ((this.captures(own, rival, state, nodes, end) - end) / NODE) | 0;
      moves +=
        chains && this.capturesForced(state) ? chains : chains + this.countQuietMoves(own, rival, state);
    }
    return moves;
  }

  capturesForced(state: number): boolean {
    return (state & MUST_JUMP) !== 0;
  }

  attacked(own: number, rival: number, state: number): number {
    return attacked(own, rival, state);
  }

  jumpStarts(own: number, rival: number, state: number): number {
    const empty = emptyPoints(own, rival, state);
    const prey = unprotected(rival, state);
    return spreadNeck(jumpOrigins(prey, empty, 3) | jumpOrigins(prey & MIDDLE, empty, 1));
  }

  evasions(_own: number, _rival: number): number {
    // Giving up a piece to capture others is normal play in Hourglass Jump, so any threat may be worth ignoring.
    return 0;
  }

  isEndedByLimit(_own: number, _rival: number, state: number): boolean {
    // The stand-off counter, in the high bits of `state`, has reached 0.
    return state < PLY;
  }

  verdict(own: number, rival: number, state: number): number {
    const empty = emptyPoints(own, rival, state);
    const prey = unprotected(rival, state);
    if (!(neighbours(own) & empty || preyAlong(own, prey, empty) || preyAcross(own, prey, empty))) {
      return LOST;
    }
    return state < PLY ? DRAWN : ONGOING;
  }

  evaluate(own: number, rival: number, state: number): number {
    return evaluate(own, rival, state);
  }
}

// A slide is a pair of points, marked at its lower bit. Multiplying that bit by a `PAIR_` pattern gives both points,
// and XOR with both moves the piece, whichever end it is on.

function slideAlong(own: number, pair: number): number {
  return own ^ spreadNeck(imul(pair, PAIR_ALONG));
}

function slideAcross(own: number, pair: number): number {
  return own ^ imul(pair, PAIR_ACROSS);
}

/**
 * Generates every jump chain that starts or continues with a hop over a piece in `along` or `across`. Without
 * `mustJump` a player may stop after any hop, so each partial chain is a move too.
 */
function addChains(
  along: number,
  across: number,
  own: number,
  rival: number,
  state: number,
  nodes: Words,
  at: number,
): number {
  // A capture resets the stand-off counter, and keeps the rule flags in the low bits.
  const afterCapture = (state & TALL ? TALL_STAND_OFF : CLASSIC_STAND_OFF) * PLY + (state & (PLY - 1));
  do {
    const by = along ? 3 : 1;
    const over = lowest(along || across);
    if (along) along ^= over;
    else across ^= over;
    // XOR with the points on both sides of the jumped piece moves the jumper, whichever side it starts on.
    const moved = own ^ spreadNeck((over << by) | (over >> by));
    const survivors = rival ^ spreadNeck(over);
    const empty = emptyPoints(moved, survivors, state);
    // Only the piece that just landed, `moved & ~own`, may continue the chain.
    const nextAlong = preyAlong(moved & ~own, unprotected(survivors, state), empty);
    const nextAcross = preyAcross(moved & ~own, unprotected(survivors, state), empty);
    const canContinue = nextAlong | nextAcross;
    if (canContinue) at = addChains(nextAlong, nextAcross, moved, survivors, state, nodes, at);
    if (!canContinue || !(state & MUST_JUMP)) at = putNode(nodes, at, survivors, moved, afterCapture);
  } while (along | across);
  return at;
}
