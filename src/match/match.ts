// Matches of either game. Each game's own `match.ts` binds these functions to its definition and has their public
// documentation.

import { checkKind, fail, type Refusal, refuse, type Result, unwrap } from '../core/errors';
import type { AnyGame, GameDefinition, Move } from '../core/game';
import { checkOption, pickOptions, SEED } from '../core/options';
import { mix, pick, randomSeed } from '../core/random';
import { restore, storedList, storedObject } from '../core/restore';
import { bySide, type BySide, otherSide, type Side, SIDES } from '../core/sides';
import {
  advance,
  createRecord,
  gameAt,
  type GameRecord,
  MAX_PLIES,
  replay,
  undo,
  winnerOf,
} from '../record/record';
import { type AnyMatchOptions, type AnySettings, BOT_SIDE } from './options';

/**
 * The state of a match of either game: a single game or a best of three. A match is immutable plain JSON.
 *
 * @typeParam G - the type of the game state
 * @typeParam P - the type of the board's point names
 * @typeParam S - the match's options, with every default filled in
 */
export interface AnyMatch<
  G extends AnyGame = AnyGame,
  P extends string = string,
  S extends AnySettings = AnySettings,
> {
  readonly kind: 'match';
  /** The version of the stored format. */
  readonly version: 1;
  /** The options that the match was created with, with every default filled in. */
  readonly options: S;
  /** The game being played, or the one that has just ended. */
  readonly game: G;
  /** The record of every game so far, including those that nobody won. The last is the record of `game`. */
  readonly records: readonly GameRecord<G, P>[];
  /** The number of games that each side has won. */
  readonly wins: BySide<number>;
  /** The winner of the match, or `null` until it is over. */
  readonly winner: Side | null;
  /** `'between-games'` means that a game has ended but the match is undecided. Call `nextGame` to continue. */
  readonly status: 'playing' | 'between-games' | 'over';
}

/** The most games in a match. A game that nobody wins is replayed, so without this limit a match could grow forever. */
export const MAX_GAMES = 1000;

/** Starts a match of the game that `definition` describes. Throws `bad-option` for an invalid option. */
export function createMatch<M extends AnyMatch>(
  definition: GameDefinition,
  options: AnyMatchOptions = {},
): M {
  const specs = definition.matchOptions;
  const first = definition.createGame(options);
  if (definition.outcome(first)) {
    fail('bad-position', 'Bad position: a match cannot start from a finished game.', {
      cause: ['finishedCause'],
    });
  }
  const {
    opponent,
    seed = randomSeed(),
    position,
    starter = position === undefined ? pick(SIDES, mix(seed, 0)) : first.turn,
  } = options;
  const given: Record<string, unknown> = {
    ...pickOptions(specs, options),
    opponent:
      typeof opponent === 'object'
        ? { level: opponent.level, side: opponent.side ?? BOT_SIDE.default }
        : opponent,
    starter,
    position: position && definition.formatPosition(first),
    seed,
  };
  // Rule options are copied from the game, so a rule that the game omits is also omitted from the match's options.
  const filled = Object.entries(specs).map(([key, spec]) => [
    key,
    key in definition.ruleOptions ? first[key as keyof AnyGame] : (given[key] ?? spec.default),
  ]);
  const settings = Object.fromEntries(filled.filter(([, value]) => value !== undefined)) as AnySettings;
  return startGame(definition, settings, [], starter);
}

function startGame<M extends AnyMatch>(
  definition: GameDefinition,
  options: M['options'],
  earlier: M['records'],
  starter: Side,
): M {
  const position = positionFor(definition, options, starter);
  const game = definition.createGame({ ...pickOptions(definition.ruleOptions, options), starter, position });
  return withGame(options, earlier, createRecord(definition, game), game);
}

/** Builds a match from its records. The score is derived from them, so undoing a winning move also undoes the win. */
function withGame<M extends AnyMatch>(
  options: M['options'],
  earlier: readonly GameRecord[],
  record: GameRecord,
  game: AnyGame,
): M {
  const records: readonly GameRecord[] = [...earlier, record];
  const winners = records.map(({ result }) => winnerOf(result));
  const wins = bySide((side) => winners.filter((winner) => winner === side).length);
  const winner = SIDES.find((side) => 2 * wins[side] > options.games) ?? null;
  const undecidedStatus = record.result === '*' ? 'playing' : 'between-games';
  const status = winner ? 'over' : undecidedStatus;
  return { kind: 'match', version: 1, options, game, records, wins, winner, status } as M;
}

/** Returns a copy of the match with the current game's record replaced. */
export function withRecord<M extends AnyMatch>(definition: GameDefinition, match: M, record: GameRecord): M {
  return withGame(match.options, match.records.slice(0, -1), record, gameAt(definition, record));
}

/** Returns the record of the game in progress, or of the last game if none is in progress. */
export function currentRecord<M extends AnyMatch>(match: M): M['records'][number] {
  checkKind(match, 'match');
  return match.records[match.records.length - 1];
}

/** Returns the match after a move in its current game. Throws if the move is illegal. */
export function playMatch<M extends AnyMatch>(definition: GameDefinition, match: M, move: Move | string): M {
  const { record, game } = advance(definition, currentRecord(match), match.game, move);
  const earlier = match.records.slice(0, -1);
  // The score changes only when a game ends, and counting it takes longer with every game.
  if (record.result !== '*') return withGame(match.options, earlier, record, game);
  return { ...match, game, records: [...earlier, record] };
}

/** Starts the next game. Throws `wrong-status` unless the match is between games. */
export function nextGame<M extends AnyMatch>(definition: GameDefinition, match: M): M {
  checkKind(match, 'match');
  if (match.status !== 'between-games') {
    fail('wrong-status', `The match is ${match.status}, not between games.`);
  }
  if (match.records.length >= MAX_GAMES) fail('too-large', `A match holds ${MAX_GAMES} games at most.`);
  // The loser starts the next game. If nobody won, the side that did not start the last game does.
  const starter = otherSide(definition.outcome(match.game)?.winner ?? currentRecord(match).start.turn);
  return startGame(definition, match.options, match.records, starter);
}

/**
 * Creates a new match with the same options and a new seed. The loser moves first.
 *
 * @param winner - overrides `match.winner`, for a match that ended by resignation, timeout or disconnection
 */
export function rematch<M extends AnyMatch>(definition: GameDefinition, match: M, winner = match.winner): M {
  const { options } = match;
  const starter = otherSide(winner ?? currentRecord(match).start.turn);
  const position = positionFor(definition, options, starter);
  return createMatch(definition, { ...options, seed: mix(options.seed, -1), starter, position });
}

/**
 * Returns the match's custom start position, if any. The sides are swapped if `starter` did not start the first game.
 */
function positionFor(definition: GameDefinition, options: AnySettings, starter: Side): string | undefined {
  const { position } = options;
  return position && starter !== options.starter ? definition.swapSides(position) : position;
}

/**
 * Returns the sides that humans play: both sides, unless the opponent is a bot.
 *
 * @example
 * humanSides(createMatch({ opponent: { level: 'easy' } })); // ['red']
 */
export function humanSides(match: AnyMatch): Side[] {
  checkKind(match, 'match');
  const { opponent } = match.options;
  return SIDES.filter((side) => typeof opponent === 'string' || side !== opponent.side);
}

/** Returns how many plies to undo to reach a human's previous turn in this game, or 0 if there was no such turn. */
function pliesToUndo(match: AnyMatch): number {
  const plies = humanSides(match).includes(otherSide(match.game.turn)) ? 1 : 2;
  return plies <= currentRecord(match).moves.length ? plies : 0;
}

/** Whether the match was created from the `TOURNAMENT` preset. */
export function isTournament({ options }: AnyMatch): boolean {
  return 'tournament' in options && options.tournament === true;
}

/** Returns the reason why every finished move of this match is final, or `null` if moves can be taken back. */
export function undoRefusal(match: AnyMatch): Refusal | null {
  if (isTournament(match)) return refuse('no-undo', 'Moves cannot be taken back in a tournament.');
  return match.options.opponent === 'online' ? refuse('no-undo', 'Moves cannot be taken back online.') : null;
}

/** Returns whether `undoMatch` would take back a move. It is always `false` in a tournament or an online match. */
export function canUndo(match: AnyMatch): boolean {
  return pliesToUndo(match) > 0 && !undoRefusal(match);
}

/** Returns the match with the plies that `pliesToUndo` counts taken back. Throws `no-undo` if moves are final. */
export function undoMatch<M extends AnyMatch>(definition: GameDefinition, match: M): M {
  let record: GameRecord = currentRecord(match);
  const refusal = undoRefusal(match);
  if (refusal) unwrap(refusal);
  for (let plies = pliesToUndo(match); plies > 0; plies--) record = undo(record);
  return withRecord(definition, match, record);
}

/** Rebuilds a match from stored JSON, or returns a `bad-data` refusal. */
export function restoreMatch<M extends AnyMatch>(
  definition: GameDefinition,
  data: unknown,
): Result<{ readonly match: M }> {
  return restore('match', 'match', data, (stored) => {
    checkKind(storedObject('game', stored.game) as { kind: string }, definition.kind);
    const options = storedObject('options', stored.options);
    checkOption('seed', options.seed, SEED);
    let match = createMatch<M>(definition, options);
    storedList('records', stored.records, MAX_GAMES).forEach((each, index) => {
      if (index > 0) match = nextGame(definition, match);
      const moves = storedList('moves', storedObject('a record', each).moves, MAX_PLIES);
      const record = replay(definition, match.game, moves, (ply) => `in game ${index + 1}, at ply ${ply}`);
      match = withRecord(definition, match, record);
    });
    return match;
  });
}
