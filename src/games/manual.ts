// What `options` and `cli` need to know of a game. Each game fills these in, and `index.ts` lists them.

import type { AnyGame, GameDefinition, Move, RuleWarning } from '../core/game';
import type { OptionSpec, OptionSpecs, OptionValue } from '../core/options';
import type {
  AnalyseOptions,
  Analysis,
  PlayedGame,
  ReviewedMove,
  ReviewOptions,
  SearchOptions,
  SearchResult,
} from '../core/search';
import type { Say, TextValues } from '../core/wording';
import type { SliceOptions } from '../engine/sliced';
import type { AnySettings } from '../match/options';

/** A position that shows what a rule does. */
interface Demonstration {
  /** The start, if left out. */
  readonly position?: string;
  /** Each value of the option, with a move that is legal under it, to draw. */
  readonly cases: readonly (readonly [value: OptionValue, move?: string])[];
}

/** The rules of one set-up, as keys of the wording. */
export interface Sheet {
  /** A heading, then its sentences. `false` stands for one that does not apply. */
  readonly sections: readonly (readonly [string, ...(string | false)[]])[];
  readonly figures: TextValues;
  readonly warning?: RuleWarning;
}

/** A game as its documentation tells of it. */
export interface Manual {
  readonly definition: GameDefinition;
  /** The options that the catalogue lists. */
  readonly options: OptionSpecs;
  /** The options of `createGame`. */
  readonly gameOptions: OptionSpecs;
  /** The rule that picks the board, which position text settles too. */
  readonly boardOption?: string;
  /** The levels of its bot. */
  readonly level: OptionSpec;
  readonly presets: Readonly<Record<string, Readonly<Record<string, OptionValue>>>>;
  /** One for each rule. */
  readonly demonstrations: Readonly<Record<string, Demonstration>>;
  /** The first row is the header. */
  levelTable(say: Say): string[][];
  sheet(options: object): Sheet;
}

/** A game as the command plays it. */
export interface Engine {
  readonly definition: GameDefinition;
  /** The player that a person meets unless another is named. */
  readonly usualRival: string;
  diagram(game: AnyGame): string;
  perft(game: AnyGame, depth: number): number;
  search(game: AnyGame, options: SearchOptions): SearchResult;
  analyse(game: AnyGame, options: AnalyseOptions): Analysis[];
  createSlicedBot(options: SliceOptions): {
    review(record: PlayedGame<AnyGame>, options: ReviewOptions): Promise<ReviewedMove[]>;
  };
  chooseMove(
    game: AnyGame,
    options?: { readonly level?: string | number; readonly seed?: number; readonly timeMs?: number },
  ): Move;
  /** Absent from a game with no solver. */
  readonly solver?: {
    /** How many pieces an endgame table may have. */
    readonly pieces: OptionSpec;
    /** Whether the board of `start` is solved whole. Otherwise only its endgames are. */
    solvesWhole(start: AnyGame): boolean;
    solve(start: AnyGame, pieces?: number, onProgress?: (share: number) => void): object;
  };
}

/** The sentences on a match that apply to any game. */
export function matchSentences(
  { games, opponent }: AnySettings,
  replay: string,
  sellsHints: boolean,
): Sheet['sections'][number] {
  return [
    'matchHeading',
    games === 1 ? 'singleGame' : 'bestOfThree',
    replay,
    opponent === 'online' && 'online',
    sellsHints && typeof opponent === 'object' && 'hints',
  ];
}

/** The shape of position text on one board. */
export interface TextForm {
  /** The value of the manual's `boardOption`, if it has one. */
  readonly board: OptionValue | undefined;
  readonly widths: readonly number[];
  /** How many numbers follow the side to move. The last may be left out. */
  readonly counters: number;
}

export function formsOf({ definition, boardOption = '' }: Manual): TextForm[] {
  return (definition.ruleOptions[boardOption]?.choices ?? [undefined]).map((board) => {
    const start = definition.createGame(board === undefined ? {} : { [boardOption]: board });
    const [rows, , ...counters] = definition.formatPosition(start).split(' ');
    return { board, widths: rows.split('/').map(({ length }) => length), counters: counters.length };
  });
}
