// What the kit says in words, for screen readers, captions and the terminal.

import type { Outcome } from '../core/game';
import { sideName, type Side } from '../core/sides';
import type { RecordResult } from '../record/record';

/**
 * What a tap on a point would do: pick up a `movable` piece, put the `selected` one down, `slide`, `jump`
 * or `drop` there, or `remove` the piece there.
 */
export type Mark = 'movable' | 'selected' | 'slide' | 'jump' | 'drop' | 'remove';

const MARK_WORDS = {
  movable: 'can move',
  selected: 'selected',
  slide: 'move here',
  jump: 'jump here',
  drop: 'drop here',
  remove: 'remove it',
} as const;

/** For a game that ended off the board. */
const DECLARED = { '1-0': 'Red wins', '0-1': 'Blue wins', '1/2-1/2': 'Nobody wins' } as const;

export function labelOf(point: string, side: Side | undefined, mark: Mark | null): string {
  return `${point}, ${side ? `${side} piece` : 'empty'}${mark ? `, ${MARK_WORDS[mark]}` : ''}`;
}

export function statusOf(turn: Side, outcome: Outcome | null, result: RecordResult = '*'): string {
  if (!outcome) return result === '*' ? `${sideName(turn)} to move` : DECLARED[result];
  const { winner, reason } = outcome;
  if (reason === 'stand-off') return 'Stand-off: nobody wins';
  if (!winner) {
    return `A draw: equal pieces ${reason === 'stuck' ? `with ${sideName(turn)} stuck` : 'at the move limit'}`;
  }
  const why = {
    captured: `${sideName(turn)} has no pieces left`,
    stuck: winner === turn ? 'stuck, but with more pieces' : `${sideName(turn)} is stuck`,
    'move-limit': 'more pieces at the move limit',
  };
  return `${sideName(winner)} wins: ${why[reason]}`;
}
