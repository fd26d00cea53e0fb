// The tap machine. A move is spelled by taps, so all it does is match the taps so far against the legal moves.

import { removalsOf } from '../board/move-text';
import { fail, quote, unwrap } from '../core/errors';
import { type AnyGame, checkDefinition, type GameDefinition, type Move } from '../core/game';
import { checkOption, checkOptions } from '../core/options';
import { type Side, SIDES } from '../core/sides';
import { gameAt, type GameRecord } from '../record/record';

/**
 * What a tap on a point would do: pick up a `movable` piece, put the `selected` one down, `slide`, `jump`
 * or `drop` there, or `remove` the piece there.
 */
export type Mark = 'movable' | 'selected' | 'slide' | 'jump' | 'drop' | 'remove';

/** One turn being entered. It is plain JSON, and no function changes it. */
export interface Input<G extends AnyGame = AnyGame, P extends string = string> {
  readonly record: GameRecord<G, P>;
  /** The game before this turn. */
  readonly game: G;
  /** The sides that respond to taps. */
  readonly sides: readonly Side[];
  /** The piece picked up, each point that it has gone to, and then Yoté's removals. */
  readonly taps: readonly P[];
  /** Set once a chain has been stopped, while its removals are still to come. */
  readonly stopped?: true;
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
  if (targetsOf(definition, input).has(point as P)) {
    const next = { ...input, taps: [...input.taps, point as P] };
    const moves = fittingMoves(definition, next);
    return moves.length === 1 && tapsOf(moves[0]).length === next.taps.length
      ? { ...next, move: moves[0] }
      : next;
  }
  // A piece that is only picked up can be put down, or swapped for another.
  if (input.taps.length !== 1 || input.move) return input;
  if (point === input.taps[0]) return { ...input, taps: [] };
  return openMoves(definition, input).some((move) => move.kind !== 'drop' && move.path[0] === point)
    ? { ...input, taps: [point as P] }
    : input;
}

/** Ends a chain where it stands. Where it may not stop, as under Must jump, this returns the same input. */
export function stopChain<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): Input<G, P> {
  checkDefinition(definition);
  const moves = fittingMoves(definition, input);
  const ending = moves.find(({ path }) => path.length === input.taps.length);
  if (!ending || !moves.some(({ path }) => path.length > input.taps.length)) return input;
  return removalsOf(ending).length > 0 ? { ...input, stopped: true } : { ...input, move: ending };
}

/** Whether a piece has hopped in a turn that is not yet complete. */
export function isInChain({ taps, move }: Input): boolean {
  return taps.length > 1 && !move;
}

/** Takes back the last hop, stop or removal of a chain. */
export function stepBack<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): Input<G, P> {
  const { stopped, ...going } = input;
  const hasRemoved = input.taps.length > fittingMoves(definition, input)[0].path.length;
  return stopped && !hasRemoved ? going : { ...input, taps: input.taps.slice(0, -1) };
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
function openMoves<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  { game, sides, move }: Input<G, P>,
): Move<P>[] {
  return move || !sides.includes(game.turn) ? [] : legalMovesOf(definition, game);
}

/** A tap or a view asks for a game's moves several times, and there can be thousands. */
const listed = /* @__PURE__ */ new WeakMap<
  GameDefinition,
  { readonly game: AnyGame; readonly moves: Move[] }
>();

function legalMovesOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  game: G,
): Move<P>[] {
  if (listed.get(definition)?.game !== game) {
    listed.set(definition, { game, moves: definition.legalMoves(game) });
  }
  return listed.get(definition)?.moves as Move<P>[];
}

/** Those of the open moves that the taps so far could still become. */
export function fittingMoves<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): Move<P>[] {
  const { taps, stopped } = input;
  return openMoves(definition, input).filter(
    (move) => fits(move, taps) && !(stopped && move.path.length > taps.length),
  );
}

/** The points that carry the turn on, each with what a tap there does. Removals wait until the chain has ended. */
export function targetsOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): Map<P, Mark> {
  const { taps } = input;
  const moves = fittingMoves(definition, input);
  const goingOn = moves.filter(({ path }) => path.length > taps.length);
  if (goingOn.length > 0) {
    return new Map(
      goingOn.map(({ kind, path }) => [
        path[taps.length],
        taps.length === 0 && kind !== 'drop' ? 'movable' : kind,
      ]),
    );
  }
  return new Map(
    moves
      .flatMap((move) => removalsOf(move).filter((point) => !taps.includes(point, move.path.length)))
      .map((point) => [point, 'remove']),
  );
}

/**
 * As much of the turn as has happened on the board, with removals in the order of their taps. It need not be a
 * legal move yet.
 */
export function moveSoFar<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  { game, taps, move }: Input<G, P>,
): Move<P> | null {
  if (taps.length < 2 || (move && !fits(move, taps))) return move;
  const whole = move ?? legalMovesOf(definition, game).find((move) => fits(move, taps));
  if (!whole) return null;
  const path = taps.slice(0, whole.path.length);
  return {
    kind: whole.kind,
    path,
    captures: [...whole.captures.slice(0, path.length - 1), ...taps.slice(path.length)],
  };
}

function tapsOf<P extends string>(move: Move<P>): readonly P[] {
  return [...move.path, ...removalsOf(move)];
}

/** Whether the taps spell the start of the move's path, or all of it and then some of its removals, in any order. */
function fits(move: Move, taps: readonly string[]): boolean {
  return taps.every((point, index) =>
    index < move.path.length ? point === move.path[index] : removalsOf(move).includes(point),
  );
}
