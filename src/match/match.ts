import { checkKind, fail } from '../core/errors';
import type { Move } from '../core/move';
import { mix, pick, randomSeed } from '../core/random';
import { bySide, otherSide, SIDES, type BySide, type Side } from '../core/sides';
import {
  BOT_SIDE,
  firstGame,
  MATCH_OPTIONS,
  type BotOpponent,
  type MatchOptions,
} from '../games/hourglass/options';
import type { BoardName, Point } from '../games/hourglass/rules/board';
import { hourglass } from '../games/hourglass/rules/definition';
import type { Game } from '../games/hourglass/rules/game';
import { formatPosition } from '../games/hourglass/rules/notation';
import { outcome } from '../games/hourglass/rules/rules';
import { createGame } from '../games/hourglass/rules/setup';
import { advance, createRecord, gameAt, resultOf, undo, type GameRecord } from '../record/record';

/**
 * A match's options with every default filled in. `createMatch` takes them again. For a rematch with fresh luck,
 * pass `{ ...match.options, seed: undefined, starter: undefined }`.
 */
export interface MatchSettings {
  readonly board: BoardName;
  readonly games: 1 | 3;
  readonly mustJump: boolean;
  readonly safeCentre: boolean;
  readonly callOuts: boolean;
  readonly tournament: boolean;
  readonly opponent: 'friend' | 'online' | Required<BotOpponent>;
  readonly starter: Side;
  readonly position?: string;
  readonly seed: number;
}

/** A match at any moment. It is plain JSON, and no function changes it. */
export interface Match {
  readonly kind: 'match';
  readonly version: 1;
  readonly options: MatchSettings;
  /** The game being played, or the one that has just ended. */
  readonly game: Game;
  /** One for each game so far, stand-offs too. The last is that of `game`. */
  readonly records: readonly GameRecord<Game, Point>[];
  readonly wins: BySide<number>;
  readonly winner: Side | null;
  /** After `between-games`, go on with {@link nextGame}. */
  readonly status: 'playing' | 'between-games' | 'over';
}

/** Stand-offs are replayed, so only this bounds the size of a match. */
export const MAX_GAMES = 1000;

/**
 * Starts a match of Hourglass Jump.
 *
 * @throws `bad-option` or `bad-position`
 * @example
 * let match = createMatch({ ...BEST_OF_THREE, board: 'tall', opponent: { level: 'hard' } });
 * if (botTurn(match)) match = playMatch(match, botMove(match));
 */
export function createMatch(options: MatchOptions = {}): Match {
  const first = firstGame(options);
  if (outcome(first)) fail('bad-position', 'Bad position: a match cannot start from a finished game.');
  const {
    games = MATCH_OPTIONS.games.default,
    callOuts = MATCH_OPTIONS.callOuts.default,
    tournament = MATCH_OPTIONS.tournament.default,
    opponent = MATCH_OPTIONS.opponent.default,
    seed = randomSeed(),
    position,
    starter = position === undefined ? pick(SIDES, mix(seed, 0)) : first.turn,
  } = options;
  const settings: MatchSettings = {
    board: first.board,
    games,
    mustJump: first.mustJump,
    safeCentre: first.safeCentre,
    callOuts,
    tournament,
    opponent:
      typeof opponent === 'string'
        ? opponent
        : { level: opponent.level, side: opponent.side ?? BOT_SIDE.default },
    starter,
    ...(position !== undefined && { position: formatPosition(first) }),
    seed,
  };
  return startGame(settings, [], starter);
}

function startGame(options: MatchSettings, earlier: Match['records'], starter: Side): Match {
  const { board, mustJump, safeCentre } = options;
  const position =
    options.position && starter !== options.starter ? swapSides(options.position) : options.position;
  const game = createGame({ board, mustJump, safeCentre, starter, position });
  return withGame(options, earlier, createRecord(hourglass, game), game);
}

/** The same position with the board turned and the colours swapped, so that each starter faces the same task. */
function swapSides(position: string): string {
  const [rows, ...rest] = position.replace(/[rb]/g, (sign) => (sign === 'r' ? 'b' : 'r')).split(' ');
  return [[...rows].reverse().join(''), ...rest].join(' ');
}

/** The standing follows from the records, so undo has nothing to put back. */
export function withGame(
  options: MatchSettings,
  earlier: Match['records'],
  record: GameRecord<Game, Point>,
  game: Game,
): Match {
  const records = [...earlier, record];
  const wins = bySide((winner) => records.filter(({ result }) => result === resultOf({ winner })).length);
  const winner = SIDES.find((side) => 2 * wins[side] > options.games) ?? null;
  const status = winner ? 'over' : record.result === '*' ? 'playing' : 'between-games';
  return { kind: 'match', version: 1, options, game, records, wins, winner, status };
}

/** The record of `match.game`. */
export function currentRecord(match: Match): GameRecord<Game, Point> {
  checkKind(match, 'match');
  return match.records[match.records.length - 1];
}

/**
 * Plays a move for the side whose turn it is, and scores the game if that ends it.
 *
 * @throws the refusal that `validateMove` gives
 */
export function playMatch(match: Match, move: Move | string): Match {
  const { record, game } = advance(hourglass, currentRecord(match), match.game, move);
  return withGame(match.options, match.records.slice(0, -1), record, game);
}

/**
 * Starts the next game. The loser moves first, or after a stand-off whoever did not start it.
 *
 * @throws `wrong-status` unless the match is between games, and `too-large` after 1,000 games
 */
export function nextGame(match: Match): Match {
  checkKind(match, 'match');
  if (match.status !== 'between-games') {
    fail('wrong-status', `The match is ${match.status}, not between games.`);
  }
  if (match.records.length >= MAX_GAMES) fail('too-large', `A match holds ${MAX_GAMES} games at most.`);
  const starter = otherSide(outcome(match.game)?.winner ?? currentRecord(match).start.turn);
  return startGame(match.options, match.records, starter);
}

/** The sides that people play: both, or the one that the bot does not. */
export function humanSides(match: Match): Side[] {
  checkKind(match, 'match');
  const { opponent } = match.options;
  return SIDES.filter((side) => typeof opponent === 'string' || side !== opponent.side);
}

/** How many plies of this game lie between here and a person's last turn, or 0 if there was none. */
function pliesToUndo(match: Match): number {
  const plies = humanSides(match).includes(otherSide(match.game.turn)) ? 1 : 2;
  return plies <= currentRecord(match).moves.length ? plies : 0;
}

/** Whether {@link undoMatch} would take anything back. */
export function canUndo(match: Match): boolean {
  return pliesToUndo(match) > 0 && match.options.opponent !== 'online';
}

/**
 * Goes back to a person's last turn in this game, past the bot's reply and past the game's end.
 * With nothing to take back, the match stays as it is.
 *
 * @throws `no-undo` online
 */
export function undoMatch(match: Match): Match {
  let record = currentRecord(match);
  if (match.options.opponent === 'online') fail('no-undo', 'Moves cannot be taken back online.');
  for (let plies = pliesToUndo(match); plies > 0; plies--) record = undo(record);
  return withGame(match.options, match.records.slice(0, -1), record, gameAt(hourglass, record));
}
