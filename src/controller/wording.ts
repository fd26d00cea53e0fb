// The controllers' English texts.

import { oneOrMany, type Phrases, type Say, createTranslator } from '../core/wording';
import { UI_WORDS } from '../ui/wording';

/** The texts that describe moves, which replays use too. */
export const MOVE_WORDS = {
  dropAnnouncement: '{side} drops a piece on {to}.',
  slideAnnouncement: '{side} moves from {from} to {to}.',
  jumpAnnouncement: /* @__PURE__ */ oneOrMany(
    '{side} jumps from {from} to {to}, and captures the piece on {captures}.',
    '{side} jumps from {from} to {to}, and captures {count} pieces, on {captures}.',
  ),
  undoDropAnnouncement: "{side}'s drop on {to} was taken back.",
  undoMoveAnnouncement: "{side}'s move from {from} to {to} was taken back.",
  undoStepAnnouncement: 'The last step of this turn was taken back.',
  redoStepAnnouncement: 'The step was played again.',
  seekAnnouncement: 'Move {ply} of {plies}. {move}',
  seekStartAnnouncement: 'Start of the game.',
  dropMove: 'drop a piece on {to}',
  slideMove: 'move from {from} to {to}',
  jumpMove: 'jump from {from} to {to}, capturing on {captures}',
  andRemove: '{jump}, and remove {captures}',
  thenTo: '{route}, then to {to}',
  andLast: '{list} and {last}',
};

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

/** Returns the function that looks up a controller's texts in `wording`, with English as the fallback. */
export function controllerTranslator(wording: Phrases | undefined): Say {
  return createTranslator<string>(CONTROLLER_ENGLISH, wording);
}
