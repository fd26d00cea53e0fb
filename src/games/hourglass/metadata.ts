// Describes this game to the documentation generator and to the CLI.

import { type AnyMatch, createMatch } from '../../match/match';
import { BEST_OF_THREE, SINGLE_GAME } from '../../match/options';
import { type GameMetadata, MATCH_DESCRIPTIONS, matchSentences, type Sheet } from '../metadata';
import { VALUE_KEYS } from '../wording';
import { MATCH_OPTIONS, type MatchOptions, type MatchSettings, ruleWarnings, TOURNAMENT } from './options';
import { LEVEL, LEVELS } from './play/levels';
import { BOARDS } from './rules/board';
import { hourglass } from './rules/definition';
import { type Game, GAME_OPTIONS } from './rules/game';

/** Describes Hourglass Jump to the generator of the options documentation. */
export const METADATA: GameMetadata = {
  definition: hourglass,
  texts: {
    title: 'hourglassTitle',
    notation: 'hourglassNotation',
    balance: 'hourglassBalance',
    perfect: 'hourglassPerfect',
  },
  descriptions: /* @__PURE__ */ Object.assign({}, MATCH_DESCRIPTIONS, {
    board: { label: 'boardLabel', effect: 'boardEffect' },
    mustJump: { label: 'mustJumpLabel', effect: 'mustJumpEffect' },
    safeCentre: { label: 'safeCentreLabel', effect: 'safeCentreEffect' },
    callOuts: { label: 'callOutsLabel', effect: 'callOutsEffect' },
    tournament: { label: 'tournamentLabel', effect: 'tournamentEffect' },
    TOURNAMENT: { label: 'tournamentLabel', effect: 'tournamentEffect' },
  } as const),
  options: MATCH_OPTIONS,
  gameOptions: GAME_OPTIONS,
  boardOption: 'board',
  level: LEVEL,
  presets: { SINGLE_GAME, BEST_OF_THREE, TOURNAMENT },
  demonstrations: {
    board: { cases: [['classic'], ['tall']] },
    mustJump: {
      position: 'b../.b./b/rb./... r 0',
      cases: [
        [false, 'a2xc2'],
        [true, 'a2xc2xa4xc4'],
      ],
    },
    safeCentre: { position: 'b.b/.../b/.r./r.. r 0', cases: [[false, 'b2xb4'], [true]] },
  },
  levelTable: (say) => [
    [say('levelColumn'), say('depthColumn'), say('randomColumn')],
    ...Object.entries(LEVELS).map(([level, { depth, randomPercent }]) => [
      say(VALUE_KEYS[level]),
      String(depth),
      say('percent', { value: randomPercent }),
    ]),
  ],
  sheet,
};

function sheet(options: MatchOptions): Sheet {
  const settings = createMatch<AnyMatch<Game, string, MatchSettings>>(hourglass, options).options;
  const { board, mustJump, safeCentre, callOuts, tournament } = settings;
  const [warning] = ruleWarnings(options);
  return {
    sections: [
      ['warningHeading', !!warning && 'classicSafeCentre'],
      ['goalHeading', 'hourglassGoal'],
      ['turnHeading', 'slide', 'jump', mustJump ? 'mustJump' : 'mayJump', safeCentre && 'safeCentre'],
      ['endHeading', 'standOff'],
      [...matchSentences(settings, 'replay', !tournament), tournament && 'tournament'],
      ['callOutsHeading', callOuts && 'callOuts'],
    ],
    figures: {
      pieces: BOARDS[board].pieces,
      slides: BOARDS[board].standOff,
    },
    warning,
  };
}
