import { fail, type Result } from './errors';
import type { AnyGame, Outcome, Piece, Remaining, RuleWarning } from './game';
import type { Geometry } from './geometry';
import type { Move } from './move';
import type { OptionSpecs, OptionValue } from './options';
import type { BySide } from './sides';

/**
 * A game's rules as one value, for the code that serves any game: records, matches, the front-end kit and the arena.
 *
 * @typeParam G - its game
 * @typeParam P - its points
 * @typeParam O - the options of its `createGame`
 */
export interface GameDefinition<G extends AnyGame = AnyGame, P extends string = string, O = object> {
  /** The `kind` of its games. */
  readonly kind: G['kind'];
  /** As a record's `Game` tag has it. */
  readonly name: string;
  /** The options that change its rules. A game holds the value of each under the same key. */
  readonly ruleOptions: OptionSpecs;
  /** Whether chains and a clean sweep are called out. */
  readonly hasCallOuts: boolean;
  /** Whether its pieces stand in cells, and not on the crossings of lines. */
  readonly hasCells?: boolean;
  /** The options of its matches, the rules among them. Absent from a game without matches. */
  readonly matchOptions?: OptionSpecs;
  /** It takes a match's options too, so a preset will do. */
  createGame(options?: O): G;
  /** Checks a stored game. */
  restoreGame(data: unknown): Result<{ readonly game: G }>;
  /** Every legal turn. */
  legalMoves(game: G): Move<P>[];
  /** Checks any value as a move, and never throws. */
  validateMove(game: G, move: unknown): Result<{ readonly move: Move<P>; readonly next: G }>;
  /** How the game ended, or `null`. */
  outcome(game: G): Outcome | null;
  /** The position as text. */
  formatPosition(game: G): string;
  /** The board, ready to draw. */
  geometry(game: G): Geometry<P>;
  /** The pieces on the board. */
  pieces(game: G): Piece<P>[];
  /** How many pieces each side has captured. */
  racks(game: G): BySide<number>;
  /** How many pieces each side has yet to drop. Absent from a game without drops. */
  hands?(game: G): BySide<number>;
  /** How long the game can go on before its counter ends it. */
  remaining?(game: G): Remaining;
  /** Position text with the board turned and the colours swapped, for a match's other starter. */
  swapSides?(position: string): string;
  /** What spoils a contest that starts from `game`. Absent from a game whose options are all sound. */
  warnings?(game: G): RuleWarning[];
}

/** Catches the slip of leaving the definition out, which is easy since a game's own functions take none. */
export function checkDefinition(definition: { readonly validateMove?: unknown }): void {
  if (typeof definition?.validateMove !== 'function') {
    fail('bad-data', "The first argument must be a game's definition: hourglass or yote.");
  }
}

/** The value of a rule in a game, which may leave out one that has its default. */
export function ruleIn(
  definition: Pick<GameDefinition, 'ruleOptions'>,
  game: AnyGame,
  key: string,
): OptionValue | undefined {
  return game[key as keyof AnyGame] ?? definition.ruleOptions[key].default;
}
