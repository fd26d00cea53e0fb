// Describes a game in words: whose turn it is, how it ended, and which move was played.

import { removalsOf } from '../board/move-text';
import type { Move, Outcome, Remaining } from '../core/game';
import type { Side } from '../core/sides';
import { type Say, createTranslator, type TextValues } from '../core/wording';
import { type RecordResult, winnerOf } from '../record/record';
import { type MoveKey, UI_WORDS, type UiKey } from './wording';

/** The wording keys that describe each kind of move: as it happens, and as a phrase that can follow "to" or "can". */
const MOVE_KEYS = {
  drop: { announcement: 'dropAnnouncement', phrase: 'dropMove' },
  slide: { announcement: 'slideAnnouncement', phrase: 'slideMove' },
  jump: { announcement: 'jumpAnnouncement', phrase: 'jumpMove' },
} as const;

/** Returns a side's name in the language of `say`. */
export function nameOf(side: Side, say: Say<UiKey>): string {
  return say(side === 'red' ? 'redName' : 'blueName');
}

/** Returns the values of the `{redName}` and `{blueName}` placeholders. */
export function sideNames(say: Say<UiKey>): TextValues {
  return { redName: say('redName'), blueName: say('blueName') };
}

/** Says how much longer the game can last, such as "5 moves left". */
export function remainingText({ unit, count }: Remaining, say: Say<UiKey>): string {
  return say(unit === 'slides' ? 'slidesLeft' : 'movesLeft', { count });
}

/** Returns the status line, such as "Red to move". `result` covers endings with no `outcome`, such as resignation. */
export function statusOf(
  turn: Side,
  outcome: Outcome | null,
  result: RecordResult = '*',
  say: Say<UiKey> = createTranslator(UI_WORDS),
): string {
  const side = nameOf(turn, say);
  if (!outcome && result === '*') return say('toMove', { side });
  const winner = outcome ? outcome.winner : winnerOf(result);
  return say(endingKey(outcome, winner, turn), { side, ...(winner && { winner: nameOf(winner, say) }) });
}

function endingKey(outcome: Outcome | null, winner: Side | null, turn: Side): UiKey {
  switch (outcome?.reason) {
    case undefined:
      return winner ? 'declaredWin' : 'declaredDraw';
    case 'captured':
      return 'capturedWin';
    case 'stand-off':
      return 'standOffDraw';
    case 'move-limit':
      return winner ? 'limitWin' : 'limitDraw';
    case 'stuck':
      if (!winner) return 'stuckDraw';
      // In Yoté, a side that cannot move still wins if it has more pieces.
      return winner === turn ? 'stuckLeaderWin' : 'stuckWin';
  }
}

/** Returns the placeholder values for a phrase that describes a move. */
export function namesIn({ path, captures }: Move, say: Say<MoveKey>): TextValues {
  return {
    from: path[0],
    to: path.slice(path.length > 1 ? 1 : 0).reduce((route, to) => say('thenTo', { route, to })),
    count: captures.length,
    captures: listOf(captures, say),
  };
}

/** Joins items into a phrase such as "a1, b2 and c3". */
export function listOf(items: readonly string[], say: Say<MoveKey>): string {
  const last = items[items.length - 1];
  return items.length > 1 ? say('andLast', { list: items.slice(0, -1).join(', '), last }) : last;
}

/** Describes a move by `side` in a sentence, for screen readers. Returns `''` if there is no move. */
export function announce(move: Move | null, side: Side, say: Say<MoveKey>): string {
  return move
    ? say(MOVE_KEYS[move.kind].announcement, { ...namesIn(move, say), side: nameOf(side, say) })
    : '';
}

/** Returns a move as a phrase that can follow "to" or "can", such as "move from a1 to b2". */
export function describeMove(move: Move, say: Say<MoveKey>): string {
  const namesWith = (captures: readonly string[]): TextValues => namesIn({ ...move, captures }, say);
  const played = say(MOVE_KEYS[move.kind].phrase, namesWith(move.captures.slice(0, move.path.length - 1)));
  const removals = removalsOf(move);
  return removals.length > 0 ? say('andRemove', { ...namesWith(removals), jump: played }) : played;
}
