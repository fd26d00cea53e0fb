// A game in words: whose turn it is, how it ended, what was played, and what was wrong with a move.

import { type Move, type Outcome, piecesWon } from '../core/game';
import type { ReviewedMove } from '../core/search';
import type { Side } from '../core/sides';
import { camelCase, type Say, speaker, type TextValues } from '../core/wording';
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

/** The verdict on a faulted move, and the reason for it. */
export function describeFault({ move, verdict, reason, refutation }: ReviewedMove, say: Say): string {
  const count = 0 - piecesWon([move, ...refutation]);
  return `${say(`${verdict}Verdict`)} ${say(`${camelCase(reason ?? 'position')}Reason`, { count })}`;
}

/** What the phrases for a move are filled in with. */
export function namesIn({ path, captures }: Move, say: Say): TextValues {
  const last = captures[captures.length - 1];
  return {
    from: path[0],
    to: path.slice(path.length > 1 ? 1 : 0).reduce((route, to) => say('thenTo', { route, to })),
    count: captures.length,
    captures: captures.length > 1 ? say('andLast', { list: captures.slice(0, -1).join(', '), last }) : last,
  };
}

/** A move of `side` as a sentence. */
export function announce(move: Move | null, side: Side, say: Say): string {
  return move ? say(`${move.kind}Announcement`, { ...namesIn(move, say), side: say(`${side}Name`) }) : '';
}
