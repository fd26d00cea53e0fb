// Proves that the Tall board is a draw without `mustJump`: either side can keep all nine pieces, and always have a move.
//
// The defender only slides within its own four rows. Take every placement of nine against nine with the defender in
// those rows, and mark a placement as unsafe if
//
//   - the attacker is to move, and can capture or reach a placement that is unsafe, or
//   - the defender is to move, and has no slide within its rows to a safe placement.
//
// Repeat until nothing changes. From a placement that is still safe, the defender can stay in safe placements for ever.
// The defender is Red here. The board is symmetrical, so the result holds for Blue too.

import { NODE } from '../src/engine/constants';
import { createGame } from '../src/exports/index';
import { countPoints } from '../src/games/hourglass/play/bitboards';
import { kernel, toNode } from '../src/games/hourglass/play/model';
import { NECK } from '../src/games/hourglass/rules/layout';

/** Red's four rows are the lowest twelve bits. Above them lie the neck's three, and then the far half's twelve. */
const HOME = 0o7777;
const FAR_SHIFT = 15;

export interface Defence {
  /** Whether the defender can hold for ever. The sides' pieces are bitboards, as the kernel has them. */
  holds(defender: number, attacker: number, isDefenderToMove: boolean): boolean;
  readonly placements: number;
  /** How many placements are safe with the defender to move. */
  readonly remaining: number;
}

export function findDefence(safeCentre: boolean): Defence {
  const [, , state] = toNode(createGame({ board: 'tall', safeCentre }));
  const halves = Array.from({ length: HOME + 1 }, (_, bits) => bits);
  const farPlacements = halves.flatMap((far) => [far << FAR_SHIFT, (far << FAR_SHIFT) | NECK]);
  // Each way to fill the defender's rows gets a number. A placement's index is that number, followed by one bit for
  // an attacker on the neck, and twelve bits for the attackers in the far half.
  const homeIndexes = new Int16Array((HOME + 1) ** 2);
  const indexOf = (defender: number, attacker: number): number =>
    ((2 * homeIndexes[defender * (HOME + 1) + (attacker & HOME)] + (attacker & NECK ? 1 : 0)) << 12) |
    (attacker >> FAR_SHIFT);
  const defenders: number[] = [];
  const attackers: number[] = [];
  let homeCount = 0;
  for (const defender of halves.filter((bits) => countPoints(bits) === 9)) {
    for (const intruders of halves.filter((bits) => !(bits & defender))) {
      homeIndexes[defender * (HOME + 1) + intruders] = homeCount++;
      for (const far of farPlacements) {
        if (countPoints(far | intruders) !== 9) continue;
        defenders.push(defender);
        attackers.push(far | intruders);
      }
    }
  }

  // One table with the attacker to move, and one with the defender to move.
  const unsafe = [0, 1].map(() => new Uint8Array(homeCount << 13));
  const holds: Defence['holds'] = (defender, attacker, isDefenderToMove) =>
    !(defender & ~HOME) && !unsafe[Number(isDefenderToMove)][indexOf(defender, attacker)];
  const nodes = new Int32Array(kernel.maxMoves * NODE);

  /** In the node after a move, the second word holds the mover's pieces. */
  function stillHolds(defender: number, attacker: number, isDefenderToMove: boolean): boolean {
    if (isDefenderToMove) {
      const end = kernel.quietMoves(defender, attacker, state, nodes, 0);
      for (let at = 0; at < end; at += NODE) if (holds(nodes[at + 1], attacker, false)) return true;
      return false;
    }
    if (kernel.captures(attacker, defender, state, nodes, 0) > 0) return false;
    const end = kernel.quietMoves(attacker, defender, state, nodes, 0);
    for (let at = 0; at < end; at += NODE) if (!holds(defender, nodes[at + 1], true)) return false;
    return true;
  }

  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const isDefenderToMove of [false, true]) {
      defenders.forEach((defender, at) => {
        const attacker = attackers[at];
        if (
          !holds(defender, attacker, isDefenderToMove) ||
          stillHolds(defender, attacker, isDefenderToMove)
        ) {
          return;
        }
        unsafe[Number(isDefenderToMove)][indexOf(defender, attacker)] = 1;
        hasChanged = true;
      });
    }
  }
  const remaining = defenders.filter((defender, at) => holds(defender, attackers[at], true)).length;
  return { holds, placements: defenders.length, remaining };
}

/** Whether Red can hold from the start, whoever moves first. Blue then can too, so nobody can force a win. */
export function isStandOff({ holds }: Defence): boolean {
  const { redBits, blueBits } = createGame({ board: 'tall' });
  return holds(redBits, blueBits, true) && holds(redBits, blueBits, false);
}
