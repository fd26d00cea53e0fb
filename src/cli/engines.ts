// Each game's functions, as the CLI calls them.

import type { AnyGame, GameDefinition, Move } from '../core/game';
import type { OptionSpec } from '../core/options';
import type {
  AnalyseOptions,
  Analysis,
  HintOptions,
  MoveReview,
  PlayedGame,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
import * as hourglassBot from '../exports/bot';
import * as hourglassRules from '../exports/index';
import { solveClassic, solveEndgames } from '../exports/solver';
import * as yoteRules from '../exports/yote';
import * as yoteBot from '../exports/yote/bot';
import { ENDGAME_PIECES } from '../games/hourglass/solver/solution';
import type { GameKind } from '../games/index';
import type { SliceOptions } from '../worker/sliced';

/** The functions that the CLI needs in order to play and analyse a game. */
export interface Engine {
  readonly definition: GameDefinition;
  /** The default opponent of the `play` command, written as on the command line. */
  readonly usualRival: string;
  /**
   * Identifies how the built-in bots play, so that the arena can refuse to mix the games of two versions. Raise
   * it in any release that changes their moves.
   */
  readonly botVersion: number;
  diagram(game: AnyGame): string;
  perft(game: AnyGame, depth: number): number;
  search(game: AnyGame, options: SearchOptions): SearchResult;
  hint(game: AnyGame, options: HintOptions): Move;
  analyse(game: AnyGame, options: AnalyseOptions): Analysis[];
  createSlicedBot(options: SliceOptions): {
    review(record: PlayedGame<AnyGame>, options: ReviewOptions): Promise<MoveReview[]>;
  };
  chooseMove(
    game: AnyGame,
    options?: { readonly level?: string | number; readonly seed?: number; readonly timeMs?: number },
  ): Move;
  /** Absent from a game with no solver. */
  readonly solver?: {
    /** The allowed numbers of pieces for an endgame table. */
    readonly pieces: OptionSpec;
    /** Returns whether the board of `start` can be solved completely, rather than only its endgames. */
    solvesWhole(start: AnyGame): boolean;
    solve(start: AnyGame, pieces?: number, onProgress?: (share: number) => void): object;
  };
}

/** Each game's functions, by the name of the game. */
export const ENGINES: Readonly<Record<GameKind, Engine>> = {
  hourglass: {
    ...hourglassRules,
    ...hourglassBot,
    definition: hourglassRules.hourglass,
    usualRival: 'normal',
    botVersion: 1,
    solver: {
      pieces: ENDGAME_PIECES,
      solvesWhole: (start: hourglassRules.Game) => start.board === 'classic',
      solve: ({ board, mustJump, safeCentre }: hourglassRules.Game, pieces, onProgress) =>
        board === 'classic'
          ? solveClassic({ mustJump, safeCentre, onProgress })
          : solveEndgames({ mustJump, safeCentre, pieces, onProgress }),
    },
  },
  yote: { ...yoteRules, ...yoteBot, definition: yoteRules.yote, usualRival: 'level:3', botVersion: 2 },
};
