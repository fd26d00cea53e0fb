// The interface that describes a game to the documentation generator (`options`) and the CLI. Each game implements
// it in its own `metadata.ts`, and `index.ts` lists the implementations.

import type { GameDefinition, RuleWarning } from '../core/game';
import type { OptionSpec, OptionSpecs, OptionValue } from '../core/options';
import type { Say, TextValues } from '../core/wording';
import type { AnySettings } from '../match/options';
import type { GameKey } from './wording';

/** A position that shows what a rule does. */
interface Demonstration {
  /** Position text. Default: the starting position. */
  readonly position?: string;
  /** One picture for each value of the option, optionally showing a move that is legal with that value. */
  readonly cases: readonly (readonly [value: OptionValue, move?: string])[];
}

/** The rule sheet ("how to play") for one choice of options, as wording keys. */
export interface Sheet {
  /** Each section is a heading key followed by sentence keys. `false` marks a sentence that does not apply. */
  readonly sections: readonly (readonly [GameKey, ...(GameKey | false)[]])[];
  /** The values of the sentences' placeholders. */
  readonly figures: TextValues;
  readonly warning?: RuleWarning;
}

/** The wording keys that describe an option or a preset. */
export interface Description {
  readonly label: GameKey;
  readonly effect: GameKey;
  /** Says what happens if an option with no default is omitted. */
  readonly leftOut?: GameKey;
}

/** The descriptions of the options and presets that both games have. */
export const MATCH_DESCRIPTIONS = {
  games: { label: 'gamesLabel', effect: 'gamesEffect' },
  opponent: { label: 'opponentLabel', effect: 'opponentEffect' },
  starter: { label: 'starterLabel', effect: 'starterEffect', leftOut: 'starterLeftOut' },
  position: { label: 'positionLabel', effect: 'positionEffect', leftOut: 'positionLeftOut' },
  seed: { label: 'seedLabel', effect: 'seedEffect', leftOut: 'seedLeftOut' },
  SINGLE_GAME: { label: 'singleGameLabel', effect: 'singleGameEffect' },
  BEST_OF_THREE: { label: 'bestOfThreeLabel', effect: 'bestOfThreeEffect' },
} as const;

/** The metadata that describes a game's options, presets and rules, for generating documentation. */
export interface GameMetadata {
  readonly definition: GameDefinition;
  /** The wording keys of the game's name, and of its paragraphs on the options page. */
  readonly texts: Readonly<Record<'title' | 'notation' | 'balance', GameKey> & { perfect?: GameKey }>;
  /** The description of each option and preset, by name. */
  readonly descriptions: Readonly<Record<string, Description>>;
  /** The options that the catalogue lists. */
  readonly options: OptionSpecs;
  /** The options of `createGame`. */
  readonly gameOptions: OptionSpecs;
  /** The name of the option that selects the board, if the game has several. Position text also implies its value. */
  readonly boardOption?: string;
  /** The levels that the game's bot accepts. */
  readonly level: OptionSpec;
  readonly presets: Readonly<Record<string, Readonly<Record<string, OptionValue>>>>;
  /** A demonstration of each rule option, keyed by option name. */
  readonly demonstrations: Readonly<Record<string, Demonstration>>;
  /** Returns a table that describes the bot's levels. The first row is the header. */
  levelTable(say: Say<GameKey | 'number' | 'percent'>): string[][];
  sheet(options: object): Sheet;
}

/**
 * Returns the rule sheet's section on matches, which is common to both games.
 *
 * @param replay - The key of the game's sentence on replaying a drawn game.
 */
export function matchSentences(
  { games, opponent }: AnySettings,
  replay: GameKey,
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

/** The shape of position text on one board. It is used to recognise which game and board a position belongs to. */
export interface TextForm {
  /** The value of the game's `boardOption`, if it has one. */
  readonly board: OptionValue | undefined;
  /** The number of points in each row. */
  readonly widths: readonly number[];
  /** How many numbers follow the side to move. The last number is optional. */
  readonly counters: number;
}

/** Returns the shape of position text for each of a game's boards. */
export function formsOf({ definition, boardOption = '' }: GameMetadata): TextForm[] {
  return (definition.ruleOptions[boardOption]?.choices ?? [undefined]).map((board) => {
    const start = definition.createGame(board === undefined ? {} : { [boardOption]: board });
    const [rows, , ...counters] = definition.formatPosition(start).split(' ');
    return { board, widths: rows.split('/').map(({ length }) => length), counters: counters.length };
  });
}
