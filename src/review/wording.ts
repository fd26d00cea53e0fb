// The English text of reviews.

import { oneOrMany } from '../core/wording';

/** The text that explains the mistakes found by a game review. */
export const REVIEW_WORDS = {
  mistakeVerdict: 'Mistake.',
  blunderVerdict: 'Blunder.',
  replyAdvice: '{side} can now {move}.',
  betterAdvice: 'It was better to {move}.',

  // The move that was played. These phrases fill the `{played}` placeholder.
  dropPlayed: 'dropping a piece on {to}',
  slidePlayed: 'moving from {from} to {to}',
  jumpPlayed: 'jumping from {from} to {to}',
  andRemoving: '{jump} and removing {captures}',

  // What the move costs. `{side}` played it, and `{rival}` is the opponent.
  allowsWinFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} lets {rival} win at once.',
    'By {played}, {side} lets {rival} force a win within {count} moves.',
  ),
  allowsLimitWinFault: 'By {played}, {side} lets {rival} win by having more pieces when the moves run out.',
  losesAtOnceFault: 'By {played}, {side} ends the game and loses it.',
  losesSoonerFault: 'The game was already lost, but by {played}, {side} loses it sooner.',
  missesWinFault: 'By {played}, {side} misses a forced win.',
  slowerWinFault: '{side} can still win, but {played} misses a quicker win.',
  drawsFault: 'By {played}, {side} ends the game in a draw.',
  givesAwayFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} gives away a piece.',
    'By {played}, {side} gives away {count} pieces.',
  ),
  givesAwayLaterFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} loses a piece within {moves} moves.',
    'By {played}, {side} loses {count} pieces within {moves} moves.',
  ),
  badTradeFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} loses {lost} pieces and captures only one in return.',
    'By {played}, {side} loses {lost} pieces and captures only {count} in return.',
  ),
  badTradeLaterFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} loses {lost} pieces within {moves} moves and captures only one in return.',
    'By {played}, {side} loses {lost} pieces within {moves} moves and captures only {count} in return.',
  ),
  missesCaptureFault: 'By {played}, {side} misses a capture.',
  smallerCaptureFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} captures only one piece.',
    'By {played}, {side} captures only {count} pieces.',
  ),
  missesLaterFault: 'By {played}, {side} misses a chance to win pieces later.',
  missesMoreLaterFault: 'By {played}, {side} misses a chance to win more pieces later.',
  allowsRecaptureFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} captures a piece but lets {rival} capture back.',
    'By {played}, {side} captures {count} pieces but lets {rival} capture back.',
  ),
  laterRecaptureFault: /* @__PURE__ */ oneOrMany(
    'By {played}, {side} captures a piece but lets {rival} capture back later.',
    'By {played}, {side} captures {count} pieces but lets {rival} capture back later.',
  ),
  evenTradeFault: 'By {played}, {side} allows an even trade of pieces that leaves a weaker position.',
  positionFault: 'By {played}, {side} ends up in a weaker position.',

  // The opponent's reply and the better move. `{side}` is the side that makes `{move}`.
  winningReplyAdvice: '{side} can now {move}, which ends the game.',
  blockingReplyAdvice: '{side} can now {move}, which leaves {rival} with no legal move.',
  firstStepAdvice: 'To begin with, {side} can {move}.',
  betterWinsAdvice: /* @__PURE__ */ oneOrMany(
    'It was better to {move}, which wins at once.',
    'It was better to {move}, which forces a win within {count} moves.',
  ),
  betterLimitWinAdvice: 'It was better to {move}, which wins by having more pieces when the moves run out.',
  betterSurvivesAdvice: 'It was better to {move}, which keeps {side} in the game.',
  betterLastsAdvice: 'It was better to {move}, which holds out longer.',
  betterCapturesAdvice: /* @__PURE__ */ oneOrMany(
    'It was better to {move}, which wins a piece within {moves} moves.',
    'It was better to {move}, which wins {count} pieces within {moves} moves.',
  ),
  betterTradesAdvice: /* @__PURE__ */ oneOrMany(
    'It was better to {move}, which captures {won} pieces and loses only one.',
    'It was better to {move}, which captures {won} pieces and loses only {count}.',
  ),
  betterTradesLaterAdvice: /* @__PURE__ */ oneOrMany(
    'It was better to {move}, which captures {won} pieces within {moves} moves and loses only one.',
    'It was better to {move}, which captures {won} pieces within {moves} moves and loses only {count}.',
  ),
  betterLosesLessAdvice: /* @__PURE__ */ oneOrMany(
    'It was better to {move}, which cuts the loss to one piece.',
    'It was better to {move}, which cuts the loss to {count} pieces.',
  ),
  betterSafeAdvice: 'It was better to {move}, which leaves {rival} nothing to capture.',
  betterNoLossAdvice: 'It was better to {move}, which avoids that loss.',
  betterEvenAdvice: 'It was better to {move}, which wins at least as many pieces as it loses.',
};
