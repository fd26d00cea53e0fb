// The controllers' English texts.

import { type Phrases, type Say, createTranslator } from '../core/wording';
import { MOVE_WORDS, UI_WORDS } from '../ui/wording';

/** The texts of `state.message` in local and online play. */
const CONTROLLER_WORDS = {
  getReady: 'Get ready.',
  botThinking: 'The bot is thinking…',
  botFailed: 'The bot could not move. Trying again…',
  hintDue: 'Looking for a hint…',
  hintInWords: 'Hint: {move}.',
  hintFailed: 'No hint could be found, and none was charged.',
  gameScore: '{result} {redName} {red}, {blueName} {blue}.',
  gameReplayed: '{result} It is played again.',
  matchWon: '{result} {winner} wins the match!',
};

/** Every text that a controller can show. */
export const CONTROLLER_ENGLISH = /* @__PURE__ */ Object.assign({}, UI_WORDS, MOVE_WORDS, CONTROLLER_WORDS);

/** A wording key that a controller can use. */
export type ControllerKey = keyof typeof CONTROLLER_ENGLISH;

/** Returns the function that looks up a controller's texts in `wording`, with English as the fallback. */
export function controllerTranslator(wording?: Phrases): Say<ControllerKey> {
  return createTranslator(CONTROLLER_ENGLISH, wording);
}
