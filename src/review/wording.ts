// The English text of reviews.

import { oneOrMany } from '../core/wording';
import { MOVE_WORDS, UI_WORDS } from '../ui/wording';

/** The text that explains the mistakes found by a game review. */
export const REVIEW_WORDS = {
  mistakeVerdict: 'Mistake.',
  blunderVerdict: 'Blunder.',

  // The move that was played. These phrases fill the `{played}` placeholder.
  dropPlayed: 'dropping a piece on {to}',
  slidePlayed: 'moving from {from} to {to}',
  jumpPlayed: 'jumping from {from} to {to}',
  andRemoving: '{jump} and removing {captures}',

  // What the board shows. `{side}` played the move.
  losesAtOnceFault: 'By {played}, {side} ends the game and loses it.',
  drawsFault: 'By {played}, {side} ends the game in a draw.',
  missesCaptureFault: 'By {played}, {side} misses a capture.',
  smallerCaptureFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} captures only one piece.',
    'By {played}, {side} captures only {count} pieces.',
  ),
  openToCaptureFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} leaves a piece open to capture.',
    'By {played}, {side} leaves {count} pieces open to capture.',
  ),

  // What the opponent can do. `{side}` is the opponent, and `{rival}` played the move.
  replyAdvice: '{side} can now {move}.',
  winningReplyAdvice: '{side} can now {move}, which ends the game.',
  blockingReplyAdvice: '{side} can now {move}, which leaves {rival} with no legal move.',
  shortWinAdvice: '{side} can force a win within {count} moves.',
  forcedWinAdvice: '{side} can force a win.',
  expectedLossAdvice: /* @__PURE__ */ oneOrMany(
    'The bot expects {rival} to lose a piece.',
    'The bot expects {rival} to lose pieces.',
  ),

  // What to play instead. `{side}` played the move.
  missedShortWinAdvice: /* @__PURE__ */ oneOrMany(
    'Instead, {side} could {move}, which wins at once.',
    'Instead, {side} could {move}, which forces a win within {count} moves.',
  ),
  missedWinAdvice: 'Instead, {side} could {move}, which forces a win.',
  preferredAdvice: 'The bot prefers to {move}.',
  preferredSafeAdvice: 'The bot prefers to {move}, which leaves {rival} no capture on the next move.',
  expectedGainAdvice: 'The bot prefers to {move}, and expects that to win pieces later.',
};

/** Every text that a replay or an explanation can show. */
export const REPLAY_ENGLISH = /* @__PURE__ */ Object.assign({}, UI_WORDS, MOVE_WORDS, REVIEW_WORDS);
