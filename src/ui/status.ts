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

/** Only a proven win scores more than this. */
const PROVEN = 9000;

/** The verdict on a faulted move, and the reason for it. */
export function describeFault({ move, verdict, reason, refutation, score }: ReviewedMove, say: Say): string {
  const count = 0 - piecesWon([move, ...refutation]);
  let key = camelCase(reason ?? 'position');
  if (reason === 'misses-win' && score > PROVEN) key = 'slowerWin';
  if (reason === 'loses-pieces' && count > (refutation[0]?.captures.length ?? 0)) key = 'losesLater';
  return `${say(`${verdict}Verdict`)} ${say(`${key}Reason`, { count })}`;
}

/** What the phrases for a move are filled in with. */
export function namesIn({ path, captures }: Move, say: Say): TextValues {
  return {
    from: path[0],
    to: path.slice(path.length > 1 ? 1 : 0).reduce((route, to) => say('thenTo', { route, to })),
    count: captures.length,
    captures: listOf(captures, say),
  };
}

export function listOf(items: readonly string[], say: Say): string {
  const last = items[items.length - 1];
  return items.length > 1 ? say('andLast', { list: items.slice(0, -1).join(', '), last }) : last;
}

/** A move of `side` as a sentence. */
export function announce(move: Move | null, side: Side, say: Say): string {
  return move ? say(`${move.kind}Announcement`, { ...namesIn(move, say), side: say(`${side}Name`) }) : '';
}
