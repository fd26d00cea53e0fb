// Describes this game to the documentation generator and to the CLI.

import { pickOptions } from '../../core/options';
import { createMatch } from '../../match/match';
import { BEST_OF_THREE, SINGLE_GAME } from '../../match/options';
import { type GameMetadata, MATCH_DESCRIPTIONS, matchSentences, type Sheet } from '../metadata';
import { firstGame, MATCH_OPTIONS, type MatchOptions } from './options';
import { LEVEL, moveLimitAt, nodeBound, TOP_LEVEL } from './play/levels';
import { PIECES } from './rules/layout';
import { yote } from './rules/definition';
import { GAME_OPTIONS, TRADITIONAL } from './rules/game';

/** Describes Yoté to the generator of the options documentation. */
export const METADATA: GameMetadata = {
  definition: yote,
  texts: { title: 'yoteTitle', notation: 'yoteNotation', balance: 'yoteBalance' },
  descriptions: /* @__PURE__ */ Object.assign({}, MATCH_DESCRIPTIONS, {
    moveLimit: { label: 'moveLimitLabel', effect: 'moveLimitEffect' },
    multiJump: { label: 'multiJumpLabel', effect: 'multiJumpEffect' },
    threePieceDraw: { label: 'threePieceDrawLabel', effect: 'threePieceDrawEffect' },
    countWhenStuck: { label: 'countWhenStuckLabel', effect: 'countWhenStuckEffect' },
    starter: { label: 'starterLabel', effect: 'yoteStarterEffect', leftOut: 'starterLeftOut' },
    TRADITIONAL: { label: 'traditionalLabel', effect: 'traditionalEffect' },
  } as const),
  // List only the game options: apps pass every Yoté option in the catalogue to `createGame`, which rejects match
  // options.
  options: GAME_OPTIONS,
  gameOptions: GAME_OPTIONS,
  level: LEVEL,
  presets: { SINGLE_GAME, BEST_OF_THREE, TRADITIONAL },
  demonstrations: {
    moveLimit: { position: 'b4b/1b4/6/6/rr2rr r 0 0 60', cases: [[60], [30]] },
    multiJump: {
      position: 'b4b/6/4b1/2rb2/6 r 0 0 30',
      cases: [
        [false, 'c2xe2/a5'],
        [true, 'c2xe2xe4/a5/f5'],
      ],
    },
    threePieceDraw: { position: 'b4b/6/3b2/6/r4r r 0 0 40', cases: [[false], [true]] },
    countWhenStuck: { position: 'rrrrrr/rrrrrr/bbbbbb/bbbbbb/6 r 0 0 60', cases: [[false], [true]] },
  },
  levelTable: (say) => [
    [say('levelColumn'), say('mostDepthColumn'), say('nodesColumn'), say('runLimitColumn')],
    ...Array.from({ length: TOP_LEVEL }, (_, index) => index + 1).map((level) =>
      [level, level, nodeBound(level), moveLimitAt(level)].map((value) => say('number', { value })),
    ),
  ],
  sheet,
};

function sheet(options: MatchOptions): Sheet {
  const { moveLimit, multiJump = false, threePieceDraw = false, countWhenStuck } = firstGame(options);
  const isMatch = Object.keys(pickOptions(MATCH_OPTIONS, options)).some((key) => !(key in GAME_OPTIONS));
  return {
    sections: [
      ['goalHeading', 'yoteGoal'],
      ['turnHeading', 'dropOrStep', 'yoteJump', multiJump && 'multiJump'],
      [
        'endHeading',
        'moveLimit',
        countWhenStuck ? 'countWhenStuck' : 'yoteStuck',
        threePieceDraw && 'threePieceDraw',
      ],
      isMatch ? matchSentences(createMatch(yote, options).options, 'yoteReplay', true) : ['matchHeading'],
    ],
    figures: { pieces: PIECES, moveLimit },
  };
}
