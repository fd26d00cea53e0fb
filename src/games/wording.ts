// The English text of all the games, for the documentation generator and for translations.

import { MATCH_WORDS } from '../match/wording';
import { HOURGLASS_WORDS } from './hourglass/wording';
import { RUN_WORDS, YOTE_WORDS } from './yote/wording';

/** A `{placeholder}` in a sentence of the rules is replaced by a value that depends on the options. */
export const GAME_WORDS = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ Object.assign({}, MATCH_WORDS, HOURGLASS_WORDS),
  YOTE_WORDS,
  RUN_WORDS,
);

/** A wording key of a game's rules, options or presets. */
export type GameKey = keyof typeof GAME_WORDS;

/** The wording key of each value of an option that is not a number. */
export const VALUE_KEYS: Readonly<Record<string, GameKey>> = {
  true: 'trueChoice',
  false: 'falseChoice',
  red: 'redChoice',
  blue: 'blueChoice',
  friend: 'friendChoice',
  online: 'onlineChoice',
  classic: 'classicChoice',
  tall: 'tallChoice',
  easy: 'easyChoice',
  normal: 'normalChoice',
  hard: 'hardChoice',
};

/** The wording key of each board's name. */
export const BOARD_KEYS: Readonly<Record<string, GameKey>> = { classic: 'classicBoard', tall: 'tallBoard' };
