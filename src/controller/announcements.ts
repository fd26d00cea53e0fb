// What screen readers are told about events other than a move: an undo, a seek in a replay, or a repeated refusal.
//
// A live region is read aloud when its text changes, and only then. So an announcement stays until the next move,
// because going back to the last move's text would announce that move again. And an event that happens twice in a row
// needs two different strings.

import { sideAt } from '../core/sides';
import type { Phrases } from '../core/wording';
import type { GameRecord } from '../record/record';
import { announce, nameOf, namesIn } from '../ui/status';
import { controllerTranslator } from './wording';

/** A text for the player. It is a function because the language can change while the text is on show. */
export type LazyText = (wording: Phrases) => string;

/** An announcement that replaces the description of the last move. */
export interface Announcement {
  readonly text: LazyText;
  /** Whether a no-break space is appended. It makes a repeated text differ, and is neither seen nor spoken. */
  readonly isPadded: boolean;
}

/** Returns the announcement of `text`, padded if it would otherwise be the same string as `previous`. */
export function nextAnnouncement(
  previous: Announcement | null,
  text: LazyText,
  wording: Phrases,
): Announcement {
  const onShow = previous ? announcementText(previous, wording) : '';
  return { text, isPadded: onShow !== '' && onShow === text(wording) };
}

/** Returns the string for `state.announcement`. */
export function announcementText({ text, isPadded }: Announcement, wording: Phrases): string {
  return isPadded ? `${text(wording)}\u00a0` : text(wording);
}

/** Says that the moves of `record` after the first `ply` were taken back, starting with the latest. */
export function undoText({ start, moves }: GameRecord, ply: number): LazyText {
  return (wording) => {
    const say = controllerTranslator(wording);
    const sentences = moves.slice(ply).map((move, index) =>
      say(move.kind === 'drop' ? 'undoDropAnnouncement' : 'undoMoveAnnouncement', {
        ...namesIn(move, say),
        side: nameOf(sideAt(start.turn, ply + index), say),
      }),
    );
    return sentences.reverse().join(' ');
  };
}

/** Says that one step of an unfinished turn was undone or redone. */
export function stepText(action: 'undo' | 'redo'): LazyText {
  const key = action === 'undo' ? 'undoStepAnnouncement' : 'redoStepAnnouncement';
  return (wording) => controllerTranslator(wording)(key);
}

/** Says where in `record` a replay has jumped to, and which move led there. */
export function seekText({ start, moves }: GameRecord, ply: number): LazyText {
  return (wording) => {
    const say = controllerTranslator(wording);
    const key = ply === 0 ? 'seekStartAnnouncement' : 'seekAnnouncement';
    const move = announce(moves[ply - 1], sideAt(start.turn, ply - 1), say);
    return say(key, { ply, plies: moves.length, move });
  };
}
