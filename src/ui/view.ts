import { removalsOf } from '../board/move-text';
import { unwrap } from '../core/errors';
import {
  type AnyGame,
  checkDefinition,
  type GameDefinition,
  type Geometry,
  type Move,
  type Outcome,
  type Piece,
  type PlacedPoint,
  type Remaining,
} from '../core/game';
import { checkOptions } from '../core/options';
import { bySide, type BySide, type Side, sideAt, SIDES } from '../core/sides';
import { camelCase, type Say, speaker, type WordingOptions } from '../core/wording';
import { winnerOf } from '../record/record';
import { fittingMoves, type Input, type Mark, moveSoFar, stopChain, targetsOf } from './input';
import { statusOf } from './status';
import { UI_WORDS } from './wording';

/** A point to draw, and to listen for taps on. */
export interface PointView<P extends string = string> extends PlacedPoint<P> {
  /** Whose piece stands on it. */
  readonly side: Side | null;
  readonly mark: Mark | null;
  /** For screen readers, such as "b3, empty, move here". */
  readonly label: string;
}

/** A piece to draw. */
export interface PieceView<P extends string = string> extends PlacedPoint<P> {
  /** The same from move to move, to key an element by. */
  readonly id: string;
  readonly side: Side;
}

/** All there is to draw, with the turn shown as far as it has been entered. */
export interface View<P extends string = string> {
  /** The distance from the first point to the last. No two points are less than 1 apart. */
  readonly width: number;
  readonly height: number;
  /** Whether to draw a cell around each point, or the `lines` through them. */
  readonly layout: 'cells' | 'crossings';
  readonly lines: readonly { readonly from: PlacedPoint<P>; readonly to: PlacedPoint<P> }[];
  readonly points: readonly PointView<P>[];
  readonly pieces: readonly PieceView<P>[];
  /** How many pieces each side has captured. */
  readonly racks: BySide<number>;
  /** How many pieces each side has yet to drop, or `null` in Hourglass Jump. */
  readonly hands: BySide<number> | null;
  readonly turn: Side;
  /** Whether to show the stop button in the mover's dock. */
  readonly canStop: boolean;
  readonly lastMove: Move<P> | null;
  /** How the game ended on the board. */
  readonly outcome: Outcome | null;
  /** Set once the game has ended, off the board too, as by a resignation. */
  readonly result: { readonly winner: Side | null } | null;
  /** What is left until a counter ends the game, and `null` once it is over. `isNear` says when to show it. */
  readonly remaining: (Remaining & { readonly text: string; readonly isNear: boolean }) | null;
  /** Whose turn it is or how the game ended, in words. */
  readonly status: string;
  readonly prompt: Prompt;
}

/** The options of {@link view}. */
export interface ViewOptions extends WordingOptions {
  /** The side whose end is at the bottom. Default `'red'`. */
  readonly facing?: Side;
}

/** The count from which the end is near. */
const NEAR = 10;

type NamedPiece<P extends string> = Piece<P> & { readonly id: string };

/**
 * What to draw for an input.
 *
 * @example
 * for (const { id, side, x, y } of view(hourglass, input).pieces) drawPiece(id, side, x, y);
 */
export function view<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  options: ViewOptions = {},
): View<P> {
  checkDefinition(definition);
  checkOptions(options, { facing: { choices: SIDES }, wording: {} });
  const say = speaker<string>(UI_WORDS, options.wording);
  const { record, game } = input;
  const { width, height, points, lines } = faceTowards(options.facing ?? 'red', definition.geometry(game));
  const places = Object.fromEntries(points.map((placed) => [placed.point, placed]));
  const sofar = moveSoFar(definition, input);
  const pieces = namedPieces(definition, input);
  const marks = marksOf(definition, input, sofar);
  const shown = input.move ? unwrap(definition.validateMove(game, input.move)).next : game;
  const racks = definition.racks(game);
  const outcome = definition.outcome(shown);
  const isOver = outcome !== null || record.result !== '*';
  const remaining = definition.remaining?.(shown);
  const status = statusOf(shown.turn, outcome, record.result, say);
  const over =
    outcome?.reason !== 'stand-off' ? 'over' : remaining?.unit === 'moves' ? 'overByPieces' : 'overBySlides';
  return {
    width,
    height,
    layout: definition.hasCells ? 'cells' : 'crossings',
    lines: lines.map((line) => ({ from: places[line[0]], to: places[line[line.length - 1]] })),
    points: points.map((placed) => {
      const mark = marks.get(placed.point) ?? null;
      const side = pieces.find(({ point }) => point === placed.point)?.side ?? null;
      return { ...placed, side, mark, label: labelOf(placed.point, side, mark, say) };
    }),
    pieces: pieces.map((piece) => ({ ...piece, ...places[piece.point] })),
    racks: bySide((side) => racks[side] + (sofar && side === game.turn ? sofar.captures.length : 0)),
    hands: definition.hands?.(shown) ?? null,
    turn: shown.turn,
    canStop: stopChain(definition, input) !== input,
    lastMove: input.move ?? record.moves[record.moves.length - 1] ?? null,
    outcome,
    result: isOver ? { winner: outcome ? outcome.winner : winnerOf(record.result) } : null,
    remaining:
      remaining && !isOver
        ? {
            ...remaining,
            text: say(`${remaining.unit}Left`, { count: remaining.count }),
            isNear: remaining.count <= NEAR,
          }
        : null,
    status,
    prompt: isOver
      ? { kind: 'over', text: say(`${over}Prompt`, { status }) }
      : promptFor(definition, input, say(`${shown.turn}Name`), say),
  };
}

function labelOf(point: string, side: Side | null, mark: Mark | null, say: Say): string {
  const holds = say(side ? `${side}Piece` : 'emptyPoint');
  return mark
    ? say('markedPointLabel', { point, holds, mark: say(`${mark}Mark`) })
    : say('pointLabel', { point, holds });
}

function faceTowards<P extends string>(side: Side, geometry: Geometry<P>): Geometry<P> {
  if (side === 'red') return geometry;
  const { width, height, points } = geometry;
  return {
    ...geometry,
    points: points.map(({ point, x, y }) => ({ point, x: width - x, y: height - y })).reverse(),
  };
}

/** A piece is named for where it began, or for the ply of its drop, so undo and reloading keep its name. */
export function namedPieces<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
): NamedPiece<P>[] {
  const { start, moves } = input.record;
  let pieces = definition.pieces(start).map((piece) => ({ ...piece, id: `${piece.side}-${piece.point}` }));
  moves.concat(moveSoFar(definition, input) ?? []).forEach(({ kind, path, captures }, ply) => {
    const side = sideAt(start.turn, ply);
    pieces = pieces
      .filter(({ point }) => !captures.includes(point))
      .map((piece) => (piece.point === path[0] ? { ...piece, point: path[path.length - 1] } : piece));
    if (kind === 'drop') pieces.push({ point: path[0], side, id: `${side}-${ply}` });
  });
  return pieces;
}

function marksOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  sofar: Move<P> | null,
): Map<P, Mark> {
  const marks = targetsOf(definition, input);
  if (marks.size === 0 || input.taps.length === 0) return marks;
  // A piece that is only picked up can be swapped for another.
  const others = sofar ? [] : targetsOf(definition, { ...input, taps: [] });
  const held = sofar?.path ?? input.taps;
  return new Map([
    ...[...others].filter(([, mark]) => mark === 'movable'),
    ...marks,
    [held[held.length - 1], 'selected'],
  ]);
}

/** What the player is to do now. */
export interface Prompt {
  /**
   * Before the first tap: `pick` a piece, `drop` one, either of those, or `must-capture`. Then `land` the piece
   * that is held. In a chain, `go-on`, `go-on-or-stop` or `remove`. With no turn to make, `wait` or `over`.
   */
  readonly kind:
    | 'pick'
    | 'drop'
    | 'pick-or-drop'
    | 'must-capture'
    | 'land'
    | 'go-on'
    | 'go-on-or-stop'
    | 'remove'
    | 'wait'
    | 'over';
  readonly text: string;
}

/** The prompt in a game that goes on. `side` is the name of the side to move. */
function promptFor(definition: GameDefinition, input: Input, side: string, say: Say): Prompt {
  const [kind, count = 0] = taskOf(definition, input);
  // Without Must jump, a jump is due only when nothing else can be done.
  const isBlocked = kind === 'must-capture' && !('mustJump' in input.game && input.game.mustJump);
  return { kind, text: say(isBlocked ? 'onlyJumpPrompt' : `${camelCase(kind)}Prompt`, { side, count }) };
}

function taskOf(definition: GameDefinition, input: Input): [Prompt['kind'], removals?: number] {
  const moves = fittingMoves(definition, input);
  const taps = input.taps.length;
  if (moves.length === 0) return ['wait'];
  if (taps === 0) {
    if (moves.every(({ kind }) => kind === 'jump')) return ['must-capture'];
    if (moves.every(({ kind }) => kind === 'drop')) return ['drop'];
    return [moves.some(({ kind }) => kind === 'drop') ? 'pick-or-drop' : 'pick'];
  }
  if (taps === 1) return ['land'];
  if (moves.some(({ path }) => path.length > taps)) {
    return [stopChain(definition, input) === input ? 'go-on' : 'go-on-or-stop'];
  }
  return ['remove', moves[0].path.length + removalsOf(moves[0]).length - taps];
}
