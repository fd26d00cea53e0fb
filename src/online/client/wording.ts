// The online client's English texts.

import { CONTROLLER_ENGLISH } from '../../controller/wording';
import { createTranslator, type Phrases, type Say } from '../../core/wording';

/** The texts of `state.message` that only online play has. */
export const ONLINE_WORDS = {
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

const ONLINE_ENGLISH = /* @__PURE__ */ Object.assign({}, CONTROLLER_ENGLISH, ONLINE_WORDS);

/** A wording key that the online client can use. */
export type OnlineKey = keyof typeof ONLINE_ENGLISH;

/** Returns the function that looks up the online client's texts in `wording`, with English as the fallback. */
export function onlineTranslator(wording: Phrases): Say<OnlineKey> {
  return createTranslator(ONLINE_ENGLISH, wording);
}
