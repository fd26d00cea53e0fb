// Builds the view model: everything that a front end needs to draw the board, as plain data.

import { removalsOf } from '../board/move-text';
import { unwrap } from '../core/errors';
import { deepFreeze } from '../core/freeze';
import {
  type AnyGame,
  checkDefinition,
  type GameDefinition,
  type Geometry,
  type Move,
  type Outcome,
  type PlacedPoint,
  type Remaining,
} from '../core/game';
import { checkOptions } from '../core/options';
import { bySide, type BySide, type Side, SIDES } from '../core/sides';
import { type Say, createTranslator, type WordingOptions } from '../core/wording';
import { winnerOf } from '../record/record';
import { matchingMoves, type Input, type Mark, moveSoFar, stopChain, targetsOf } from './input';
import { namedPieces } from './pieces';
import { nameOf, remainingText, statusOf } from './status';
import { UI_WORDS, type UiKey } from './wording';

/** A point to draw, and to listen for taps on. */
export interface PointView<P extends string = string> extends PlacedPoint<P> {
  /** The side whose piece is on this point, or `null` if it is empty. */
  readonly side: Side | null;
  /** What tapping this point would do, or `null` if it needs no highlight. */
  readonly mark: Mark | null;
  /** A label for screen readers, such as "b3, empty, move here". */
  readonly label: string;
}

/** A piece to draw. */
export interface PieceView<P extends string = string> extends PlacedPoint<P> {
  /** An id that stays the same as the piece moves. Use it as the element's key, so that the piece can be animated. */
  readonly id: string;
  readonly side: Side;
}

/** Everything needed to draw the game. It includes the part of the current turn that has been entered so far. */
export interface View<P extends string = string> {
  /** The distance from the leftmost point to the rightmost, in board units. Points are at least 1 unit apart. */
  readonly width: number;
  /** The distance from the top point to the bottom point, in the same units. */
  readonly height: number;
  /** `'cells'`: draw a square around each point. `'crossings'`: draw the `lines` through the points. */
  readonly layout: 'cells' | 'crossings';
  /** The two ends of each straight line that pieces move along. */
  readonly lines: readonly { readonly from: PlacedPoint<P>; readonly to: PlacedPoint<P> }[];
  /** Every point of the board, occupied or not. */
  readonly points: readonly PointView<P>[];
  /** The pieces on the board. */
  readonly pieces: readonly PieceView<P>[];
  /** How many pieces each side has captured. */
  readonly racks: BySide<number>;
  /** How many pieces each side has yet to drop, or `null` in Hourglass Jump. */
  readonly hands: BySide<number> | null;
  /** The side to move. */
  readonly turn: Side;
  /** Whether the player may end the current chain of jumps. If so, show a button that calls `stopChain`. */
  readonly canStop: boolean;
  /** The most recent complete move, or `null` at the start of the game. */
  readonly lastMove: Move<P> | null;
  /** How the rules ended the game. It is `null` during play, and after an ending such as a resignation. */
  readonly outcome: Outcome | null;
  /** Set once the game has ended for any reason, including a resignation. `winner` is `null` if nobody won. */
  readonly result: { readonly winner: Side | null } | null;
  /**
   * How many slides or moves remain before a limit ends the game, or `null` once the game is over. `text` is the count
   * in words. `isNear` is true when 10 or fewer remain, which is a good time to show it.
   */
  readonly remaining: (Remaining & { readonly text: string; readonly isNear: boolean }) | null;
  /** Whose turn it is or how the game ended, in words. */
  readonly status: string;
  /** What the player should do next. */
  readonly prompt: Prompt;
}

/** The options of {@link view}. */
export interface ViewOptions extends WordingOptions {
  /** The side to show at the bottom of the board. Default `'red'`. */
  readonly facing?: Side;
}

/** `remaining.isNear` is true at this count and below. */
const NEAR_END_COUNT = 10;

const PIECE_KEYS = { red: 'redPiece', blue: 'bluePiece' } as const;

const MARK_KEYS = {
  movable: 'movableMark',
  selected: 'selectedMark',
  slide: 'slideMark',
  jump: 'jumpMark',
  drop: 'dropMark',
  remove: 'removeMark',
} as const;

const PROMPT_KEYS = {
  pick: 'pickPrompt',
  drop: 'dropPrompt',
  'pick-or-drop': 'pickOrDropPrompt',
  'must-capture': 'mustCapturePrompt',
  land: 'landPrompt',
  'go-on': 'goOnPrompt',
  'go-on-or-stop': 'goOnOrStopPrompt',
  remove: 'removePrompt',
  wait: 'waitPrompt',
} as const;

/**
 * Returns everything needed to draw the game: the points, the pieces, the highlights and the status text.
 *
 * @param definition - the game being played: `hourglass` or `yote`
 * @param input - the current turn, from {@link createInput} or {@link tap}
 * @throws `bad-option` for invalid options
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
  const say = createTranslator(UI_WORDS, options.wording);
  const { record, game } = input;
  const geometry = definition.geometry(game);
  const { points, places, lines } = layoutOf(geometry, options.facing ?? 'red');
  const partialMove = moveSoFar(definition, input);
  const pieces = namedPieces(definition, input);
  const marks = marksOf(definition, input, partialMove);
  const shown = input.move ? unwrap(definition.validateMove(game, input.move)).next : game;
  const racks = definition.racks(game);
  const outcome = definition.outcome(shown);
  const isOver = outcome !== null || record.result !== '*';
  const remaining = definition.remaining(shown);
  const status = statusOf(shown.turn, outcome, record.result, say);

  return {
    width: geometry.width,
    height: geometry.height,
    layout: definition.hasCells ? 'cells' : 'crossings',
    lines,
    // These list every field, because an object spread is several times slower here.
    points: points.map(({ point, x, y }) => {
      const mark = marks.get(point) ?? null;
      const side = pieces.find((piece) => piece.point === point)?.side ?? null;
      return { point, x, y, side, mark, label: labelOf(point, side, mark, say) };
    }),
    pieces: pieces.map(({ point, side, id }) => ({
      point,
      side,
      id,
      x: places[point].x,
      y: places[point].y,
    })),
    racks: bySide(
      (side) => racks[side] + (partialMove && side === game.turn ? partialMove.captures.length : 0),
    ),
    hands: definition.hands?.(shown) ?? null,
    turn: shown.turn,
    canStop: stopChain(definition, input) !== input,
    lastMove: input.move ?? record.moves[record.moves.length - 1] ?? null,
    outcome,
    result: isOver ? { winner: outcome ? outcome.winner : winnerOf(record.result) } : null,
    remaining: isOver
      ? null
      : {
          ...remaining,
          text: remainingText(remaining, say),
          isNear: remaining.count <= NEAR_END_COUNT,
        },
    status,
    prompt: isOver
      ? { kind: 'over', text: say(gameOverPromptKey(outcome, remaining), { status }) }
      : promptFor(definition, input, nameOf(shown.turn, say), say),
  };
}

/** The prompt after a stand-off also says which limit caused it. */
function gameOverPromptKey(outcome: Outcome | null, remaining: Remaining): UiKey {
  if (outcome?.reason !== 'stand-off') return 'overPrompt';
  return remaining.unit === 'moves' ? 'overByPiecesPrompt' : 'overBySlidesPrompt';
}

function labelOf(point: string, side: Side | null, mark: Mark | null, say: Say<UiKey>): string {
  const holds = say(side ? PIECE_KEYS[side] : 'emptyPoint');
  return mark
    ? say('markedPointLabel', { point, holds, mark: say(MARK_KEYS[mark]) })
    : say('pointLabel', { point, holds });
}

/** The part of a view that depends only on the board and on which side is at the bottom. */
interface Layout<P extends string> extends Pick<View<P>, 'lines'> {
  readonly points: readonly PlacedPoint<P>[];
  readonly places: Readonly<Record<string, PlacedPoint<P>>>;
}

const layouts = /* @__PURE__ */ new WeakMap<Geometry, BySide<Layout<string>>>();

function layoutOf<P extends string>(geometry: Geometry<P>, facing: Side): Layout<P> {
  const known = layouts.get(geometry) ?? bySide((side) => faceTowards(side, geometry));
  layouts.set(geometry, known);
  return known[facing] as Layout<P>;
}

/** Lays the board out with `side` at the bottom, which for Blue rotates it by 180°. */
function faceTowards(side: Side, { width, height, points: unturned, lines }: Geometry): Layout<string> {
  const turn = ({ point, x, y }: PlacedPoint): PlacedPoint => ({ point, x: width - x, y: height - y });
  const points = side === 'red' ? [...unturned] : unturned.map(turn).reverse();
  const places = Object.fromEntries(points.map((placed) => [placed.point, placed]));
  const ends = lines.map((line) => ({ from: places[line[0]], to: places[line[line.length - 1]] }));
  return { points, places, lines: deepFreeze(ends) };
}

function marksOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  input: Input<G, P>,
  partialMove: Move<P> | null,
): Map<P, Mark> {
  const marks = targetsOf(definition, input);
  if (marks.size === 0 || input.taps.length === 0) return marks;
  // Until the selected piece has moved, the other movable pieces stay marked, since the player can switch to them.
  const others = partialMove ? [] : targetsOf(definition, { ...input, taps: [] });
  const held = partialMove?.path ?? input.taps;
  return new Map([
    ...[...others].filter(([, mark]) => mark === 'movable'),
    ...marks,
    [held[held.length - 1], 'selected'],
  ]);
}

/** What the player should do next. */
export interface Prompt {
  /**
   * The step that the turn has reached.
   *
   * - Before the first tap: `pick` (select a piece), `drop` (place a piece from the hand), `pick-or-drop`, or
   *   `must-capture` (only jumps are legal).
   * - With a piece selected: `land` (choose its destination).
   * - After a jump: `go-on` (jump again), `go-on-or-stop`, or `remove` (choose an extra capture, in Yoté).
   * - With nothing to tap: `wait`, or `over` once the game has ended.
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
  /** The instruction to show, such as "Red: pick a piece." */
  readonly text: string;
}

/** Returns the prompt for an unfinished game. `side` is the display name of the side to move. */
function promptFor(definition: GameDefinition, input: Input, side: string, say: Say<UiKey>): Prompt {
  const { kind, removalsLeft: count = 0 } = nextStep(definition, input);
  // Without `mustJump`, a jump is forced only when no other move is legal, and the prompt says so.
  const isBlocked = kind === 'must-capture' && !('mustJump' in input.game && input.game.mustJump);
  return { kind, text: say(isBlocked ? 'onlyJumpPrompt' : PROMPT_KEYS[kind], { side, count }) };
}

function nextStep(
  definition: GameDefinition,
  input: Input,
): { kind: keyof typeof PROMPT_KEYS; removalsLeft?: number } {
  const moves = matchingMoves(definition, input);
  const taps = input.taps.length;
  if (moves.length === 0) return { kind: 'wait' };
  if (taps === 0) {
    if (moves.every(({ kind }) => kind === 'jump')) return { kind: 'must-capture' };
    if (moves.every(({ kind }) => kind === 'drop')) return { kind: 'drop' };
    return { kind: moves.some(({ kind }) => kind === 'drop') ? 'pick-or-drop' : 'pick' };
  }
  if (taps === 1) return { kind: 'land' };
  if (moves.some(({ path }) => path.length > taps)) {
    return { kind: stopChain(definition, input) === input ? 'go-on' : 'go-on-or-stop' };
  }
  return { kind: 'remove', removalsLeft: moves[0].path.length + removalsOf(moves[0]).length - taps };
}
