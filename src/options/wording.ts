// The English text of the options page, and the combined table of all player-facing text.

import { CONTROLLER_ENGLISH } from '../controller/wording';
import { fail, quote } from '../core/errors';
import { type Phrase, type Say, createTranslator, type TextValues } from '../core/wording';
import { GAME_WORDS } from '../games/wording';
import { ONLINE_WORDS } from '../online/client/wording';
import { sideNames } from '../ui/status';
import { MESSAGE_WORDS } from '../ui/wording';
import { REVIEW_WORDS } from '../review/wording';

const PAGE_WORDS = {
  /** The language code for the page's `lang` attribute. */
  language: 'en',
  /** Formats a number for display. `value` has no thousands separators, and uses `.` as its decimal point. */
  number: ({ value }: TextValues): string => String(value).replace(/\B(?=(\d{3})+(\.|$))/g, ','),
  percent: '{value}%',
  pageTitle: 'Rule options',
  pageIntroduction: 'This page gives the usual rules, and then shows what each option changes. {pictures}',
  picturesIntroduction:
    'Two players, {redName} and {blueName}, take turns. Each place on the board is named by a column letter and a row ' +
    "number. In the pictures, {redName}'s pieces are round and {blueName}'s are square. An arrow shows a move, a " +
    'dashed ring shows where the piece lands, and a cross marks a captured piece.',
  matchSchemaTitle: 'Options of a match of {game}',
  gameSchemaTitle: 'Options of a game of {game}',
  programmersHeading: 'For programmers',
  optionsHeading: 'Options',
  optionsIntroduction:
    'These are the options of `createMatch`. `createGame` takes them too, except where a table says otherwise. ' +
    'In `createGame`, `starter` defaults to {redName}.',
  optionColumn: 'Option',
  valuesColumn: 'Values',
  defaultColumn: 'Default',
  effectColumn: 'Effect',
  limitsColumn: 'Limits',
  anyInteger: 'Any whole number',
  valueRange: '{least} to {most}',
  anyText: 'Text',
  anyBot: 'The bot',
  fixedInTournament: 'Always {value} in a tournament.',
  fixedInRoom: 'Always {value} on a game server.',
  notInTournament: 'Not in a tournament.',
  matchesOnly: 'Not in `createGame`.',
  fromPosition: '{effect} The pictures show the position {position}.',
  figureTitle: '{label}: {value}',
  legalMovesCaption: 'Legal moves: {moves}.',
  endedCaption: '{status}.',
  slidesCaption: 'The game is a stand-off (a draw) after {count} slides in a row with no capture.',
  movesCaption: 'The game goes on, with {count} moves left for each side.',
  forcedWin:
    'With {label} on the {board} board, the player who moves first can force a win. In games between two {bot} ' +
    'bots, that player won {share} of the games. The Balance table shows more, since it counts a draw as half a win.',
  pageWarning: 'Warning: {message}',
  matchesHeading: 'Matches and presets',
  matchesIntroduction:
    'A match is one or more games between the same two players. A preset is a ready-made choice of options.',
  presetsHeading: 'Presets',
  presetColumn: 'Preset',
  botHeading: 'The bot',
  hintsHeading: 'Hints',
  hintsText:
    'A hint costs {coins} coins and shows the best move for {seconds} seconds. Players can buy a hint only on ' +
    'their own turn in a game against the bot. {exception}',
  noTournamentHints: 'There are no hints in a tournament.',
  balanceHeading: 'Balance',
  balanceIntroduction:
    'These figures show how the rules affect the length and the result of a game. They come from best-of-three ' +
    'matches between two copies of the same bot. The starter is the player who moves first in a game. The ' +
    "starter's score counts a win as 100% and a draw as 50%. A turn is one move by one player, and each ± gives " +
    'a 95% confidence interval. People play differently from bots, so use the figures only to compare rule sets.',
  balanceSample: 'The bot "{bot}" played {matches} matches against itself under each rule set.',
  balanceChart: 'Who wins the games of {game}, by rule set',
  withOrWithout: '{rules}, with or without {others}',
  usualRules: 'Usual rules',
  rulesColumn: 'Rule set',
  gamesColumn: 'Games played',
  starterShareColumn: "Starter's score",
  drawnColumn: 'Nobody wins',
  gameLengthColumn: 'Turns per game',
  matchGamesColumn: 'Games per match',
  matchLengthColumn: 'Turns per match',
  solvedColumn: 'Perfect play',
  solvedWin: 'Starter wins',
  solvedDraw: 'Nobody wins',
  solvedLoss: 'Starter loses',
  solvedUnknown: 'Not known',
};

/** The English text of every wording key. */
export const ENGLISH = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ Object.assign({}, CONTROLLER_ENGLISH, MESSAGE_WORDS, ONLINE_WORDS),
  /* @__PURE__ */ Object.assign({}, REVIEW_WORDS, GAME_WORDS),
  PAGE_WORDS,
);

/** Any wording key. */
export type WordingKey = keyof typeof ENGLISH;

/**
 * A full or partial translation, as phrases by wording key. Keys that you omit stay in English.
 * `hourglass-jump/locale/en` lists every key with its English text.
 */
export type Translation = Readonly<Partial<Record<keyof typeof ENGLISH, Phrase>>>;

/**
 * Validates a translation, and returns a function that looks up text in it, falling back to English. Any phrase can use
 * `{redName}` and `{blueName}`.
 */
export function createOptionsTranslator(wording: Translation = {}): Say<WordingKey> {
  const say = createTranslator(ENGLISH, wording);
  const unknown = Object.keys(wording).find((key) => !Object.hasOwn(ENGLISH, key));
  if (unknown !== undefined) {
    fail('bad-option', `The wording has no key ${quote(unknown)}. See hourglass-jump/locale/en.`);
  }
  const names = sideNames(say);
  return (key, values) => say(key, { ...names, ...values });
}
