// Describes this game to the documentation generator (`METADATA`) and to the CLI (`ENGINE`).

import { BEST_OF_THREE, SINGLE_GAME } from '../../match/options';
import { type Engine, type GameMetadata, MATCH_DESCRIPTIONS, matchSentences, type Sheet } from '../metadata';
import { VALUE_KEYS } from '../wording';
import { analyse, chooseMove, createSlicedBot, search } from './bot';
import { createMatch } from './match';
import { MATCH_OPTIONS, type MatchOptions, ruleWarnings, TOURNAMENT } from './options';
import { LEVEL, LEVELS } from './play/levels';
import { perft } from './play/model';
import { BOARDS } from './rules/board';
import { hourglass } from './rules/definition';
import { diagram, type Game, GAME_OPTIONS } from './rules/game';
import { solveClassic, solveEndgames } from './solver';
import { ENDGAME_PIECES } from './solver/probe';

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
  const settings = createMatch(options).options;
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

/** The Hourglass Jump functions that the CLI calls. */
export const ENGINE: Engine = {
  definition: hourglass,
  usualRival: 'normal',
  botVersion: 1,
  diagram,
  perft,
  search,
  chooseMove,
  analyse,
  createSlicedBot,
  solver: {
    pieces: ENDGAME_PIECES,
    solvesWhole: (start: Game) => start.board === 'classic',
    solve: ({ board, mustJump, safeCentre }: Game, pieces, onProgress) =>
      board === 'classic'
        ? solveClassic({ mustJump, safeCentre, onProgress })
        : solveEndgames({ mustJump, safeCentre, pieces, onProgress }),
  },
};
