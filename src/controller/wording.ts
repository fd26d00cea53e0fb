// The controllers' English texts.

import { type Phrases, type Say, createTranslator } from '../core/wording';
import { MOVE_WORDS, UI_WORDS } from '../ui/wording';

/** The texts of `state.message` in local and online play. */
export const CONTROLLER_WORDS = {
  getReady: 'Get ready.',
  botThinking: 'The bot is thinking…',
  botFailed: 'The bot could not move. Trying again…',
  hintDue: 'Looking for a hint…',
  hintInWords: 'Hint: {move}.',
  hintFailed: 'No hint could be found, and none was charged.',
  gameScore: '{result} Red {red}, Blue {blue}.',
  gameReplayed: '{result} It is played again.',
  matchWon: '{result} {winner} wins the match!',

  connecting: 'Connecting…',
  reconnecting: 'Reconnecting…',
  reconnectingUnsent: 'Reconnecting… Your move will be sent.',
  reconnectingResigning: 'Reconnecting… Your resignation will be sent.',
  sending: 'Sending…',
  seatReplaced: 'This seat is open somewhere else.',
  seatRefused: 'There is no such match. The link is wrong or too old.',
  inviting: 'Waiting for the other player to join.',
  rivalAway: '{side} has lost the connection.',
  youResigned: 'You resigned. {winner} wins the match.',
  rivalResigned: '{side} resigned. You win the match!',
  youTimeout: 'Your time ran out. {winner} wins the match.',
  rivalTimeout: '{side} ran out of time. You win the match!',
  // In the `…Dropped` keys, a player lost the connection and did not come back in time. No piece is dropped.
  youDropped: 'You were away too long. {winner} wins the match.',
  rivalDropped: '{side} was away too long. You win the match!',
  playerResigned: '{side} resigned. {winner} wins the match.',
  playerTimeout: '{side} ran out of time. {winner} wins the match.',
  playerDropped: '{side} was away too long. {winner} wins the match.',
  previousGame: 'Previous game: {result} {message}',
  abandoned: 'After so many games with no winner, the match is given up.',
  youOffer: '{result} You have offered a rematch.',
  rivalGone: '{result} {side} has gone. Your offer of a rematch stands in case they come back.',
  moveTooLate: 'Your move came too late. {message}',
  moveRolledBack: 'The server went back to an earlier position, so your move was not played. {message}',
  resignTooLate: 'Your resignation came too late. {message}',
  rivalOffers: '{result} {side} offers a rematch.',
};

const CONTROLLER_ENGLISH = /* @__PURE__ */ Object.assign({}, UI_WORDS, MOVE_WORDS, CONTROLLER_WORDS);

/** A wording key that a controller can use. */
export type ControllerKey = keyof typeof CONTROLLER_ENGLISH;

/** Returns the function that looks up a controller's texts in `wording`, with English as the fallback. */
export function controllerTranslator(wording?: Phrases): Say<ControllerKey> {
  return createTranslator(CONTROLLER_ENGLISH, wording);
}
