// Whose turn it is or how the game ended, in words.

import type { Outcome } from '../core/game';
import type { Side } from '../core/sides';
import { type Say, speaker } from '../core/wording';
import { type RecordResult, winnerOf } from '../record/record';
import { UI_WORDS } from './wording';

const CAUSES = { captured: 'captured', stuck: 'stuck', 'stand-off': 'standOff', 'move-limit': 'limit' };

export function statusOf(
  turn: Side,
  outcome: Outcome | null,
  result: RecordResult = '*',
  say: Say = speaker<string>(UI_WORDS),
): string {
  if (!outcome && result === '*') return say('toMove', { side: say(`${turn}Name`) });
  const winner = outcome ? outcome.winner : winnerOf(result);
  const isStuckLeader = outcome?.reason === 'stuck' && winner === turn;
  const cause = isStuckLeader ? 'stuckLeader' : outcome ? CAUSES[outcome.reason] : 'declared';
  const side = say(`${turn}Name`);
  return winner ? say(`${cause}Win`, { side, winner: say(`${winner}Name`) }) : say(`${cause}Draw`, { side });
}
