// The tap machine. A move is spelled by taps, so all it does is match the taps so far against the legal moves.

import { removalOf } from '../board/move-text';
import { checkDefinition, type GameDefinition } from '../core/definition';
import { fail, quote, unwrap } from '../core/errors';
import type { AnyGame } from '../core/game';
import type { Move } from '../core/move';
import { checkOption, checkOptions } from '../core/options';
import { SIDES, type Side } from '../core/sides';
import { gameAt, type GameRecord } from '../record/record';

/** One turn being entered. It is plain JSON, and no function changes it. */
export interface Input<G extends AnyGame = AnyGame, P extends string = string> {
  readonly record: GameRecord<G, P>;
  /** The game before this turn. */
  readonly game: G;
  /** The sides that respond to taps. */
  readonly sides: readonly Side[];
  /** The piece picked up, each point that it has gone to, and then Yoté's removal. */
  readonly taps: readonly P[];
  /** `null` until the turn is complete. Then play it, and create the next input. */
  readonly move: Move<P> | null;
}

/** The options of {@link createInput}. */
export interface InputOptions {
  /** The sides that people play at this device. Default: both. */
  readonly sides?: readonly Side[];
}

/**
 * Starts the input for the turn that follows a record.
 *
 * @example
 * let input = createInput(hourglass, record, { sides: ['red'] });
 * input = tap(hourglass, input, 'b2');
 * input = tap(hourglass, input, 'b3');
 * if (input.move) record = append(hourglass, record, input.move);
 */
export function createInput<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  record: GameRecord<G, P>,
  options: InputOptions = {},
): Input<G, P> {
  checkDefinition(definition);
  checkOptions(options, { sides: {} });
  const { sides = SIDES } = options;
  if (!Array.isArray(sides)) fail('bad-option', `sides must be a list, not ${quote(sides)}.`);
  for (const side of sides) checkOption('each of sides', side, { choices: SIDES });
  const game = gameAt(definition, record);
  return { record, game, sides: record.result === '*' ? [...sides] : [], taps: [], move: null };
}

/** The input after a tap on `point`. A tap that means nothing returns the same input. */
export function tap<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  point: string,
): Input<G, P> {
  checkDefinition(definition);
  const taps = [...input.taps, point as P];
  const open = openMoves(definition, input);
  const moves = open.filter((move) => beginsWith(move, taps));
  if (moves.length > 0) {
    const isComplete = moves.length === 1 && tapsOf(moves[0]).length === taps.length;
    return { ...input, taps, move: isComplete ? moves[0] : null };
  }
  // A piece that is only picked up can be put down, or swapped for another.
  if (input.taps.length !== 1 || input.move) return input;
  if (point === input.taps[0]) return { ...input, taps: [] };
  return open.some((move) => move.kind !== 'drop' && move.path[0] === point)
    ? { ...input, taps: [point as P] }
    : input;
}

/** Ends a chain where it stands. Where it may not stop, as under Must jump, this returns the same input. */
export function stopChain<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): Input<G, P> {
  checkDefinition(definition);
  const { taps } = input;
  const move = openMoves(definition, input).find(
    (move) => tapsOf(move).length === taps.length && beginsWith(move, taps),
  );
  return move ? { ...input, move } : input;
}

/**
 * A move that nobody taps in, such as the bot's, as the inputs that show it one hop at a time.
 * The last of them holds the move.
 *
 * @throws the refusal that `validateMove` gives
 */
export function stages<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  request: Move | string,
): Input<G, P>[] {
  checkDefinition(definition);
  const { move } = unwrap(definition.validateMove(input.game, request));
  const taps = tapsOf(move);
  return taps
    .map((_, index) => ({
      ...input,
      sides: [],
      taps: taps.slice(0, index + 1),
      move: index === taps.length - 1 ? move : null,
    }))
    .slice(move.kind === 'drop' ? 0 : 1);
}

/** The moves that taps can still make this turn. */
export function openMoves<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  { game, sides, move }: Input<G, P>,
): Move<P>[] {
  return move || !sides.includes(game.turn) ? [] : definition.legalMoves(game);
}

/** As much of the turn as has happened on the board, which need not be a legal move yet. */
export function moveSoFar<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  { game, taps, move }: Input<G, P>,
): Move<P> | null {
  if (move || taps.length < 2) return move;
  const whole = definition.legalMoves(game).find((move) => beginsWith(move, taps));
  return whole ? { kind: whole.kind, path: taps, captures: whole.captures.slice(0, taps.length - 1) } : null;
}

export function tapsOf<P extends string>(move: Move<P>): readonly P[] {
  const removal = removalOf(move);
  return removal ? [...move.path, removal] : move.path;
}

export function beginsWith(move: Move, taps: readonly string[]): boolean {
  const spelling = tapsOf(move);
  return taps.length <= spelling.length && taps.every((point, index) => point === spelling[index]);
}
