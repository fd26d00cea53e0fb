// The state of one turn on the board, whether a player enters it by taps or it is animated hop by hop. Local play,
// online play and replays all use it.

import { fail, isObject, quote } from '../core/errors';
import type { GameDefinition, Move } from '../core/game';
import { checkOptions } from '../core/options';
import { MAX_TIMER_MS } from '../core/runtime';
import { bySide, otherSide, type Side, SIDES } from '../core/sides';
import { checkWording, type Phrases } from '../core/wording';
import { type Pace, PACE } from '../match/options';
import type { GameRecord } from '../record/record';
import { cuesBetween } from '../ui/cues';
import {
  clearTaps,
  completeTurn,
  createInput,
  type Input,
  isInChain,
  matchesTaps,
  pickUp,
  stages,
  stepBack,
  stopChain,
  tap,
} from '../ui/input';
import { dragRefusal, explain, tapRefusal } from '../ui/refusals';
import { announce, nameOf } from '../ui/status';
import { namedPieces } from '../ui/pieces';
import { view, type View } from '../ui/view';
import {
  type Announcement,
  announcementText,
  type LazyText,
  nextAnnouncement,
  stepText,
} from './announcements';
import type { ControllerAction, ControllerState, DisplayOptions, Controller, PieceCue } from './controller';
import { timer, type Effect, type Store } from './store';
import { controllerTranslator } from './wording';

/** Which game is being played, and the settings for showing it. */
export interface DisplayContext {
  readonly definition: GameDefinition;
  readonly callOuts: boolean;
  readonly wording: Phrases;
  readonly facing: Side;
  readonly pace: Pace;
}

export function createDisplay(definition: GameDefinition): DisplayContext {
  return { definition, callOuts: true, wording: {}, facing: 'red', pace: PACE };
}

export const DISPLAY_OPTIONS = { facing: { choices: SIDES }, wording: {}, pace: {} };

const MAX_COUNTDOWN_LENGTH = 100;

/** Validates `wording` and `pace`, and returns a function that applies the given options to a display context. */
export function readDisplayOptions({
  wording,
  facing,
  pace = {},
}: DisplayOptions): (display: DisplayContext) => DisplayContext {
  checkWording(wording);
  if (!isObject(pace as unknown)) fail('bad-option', `pace must be an object, not ${quote(pace)}.`);
  checkOptions(pace, { countdown: {}, countMs: {}, botPauseMs: {}, hopMs: {} });
  const { countdown, ...durations } = pace;
  const given = Object.entries(durations).filter(([, ms]) => ms !== undefined);
  for (const [key, ms] of given) {
    if (!(typeof ms === 'number' && ms >= 0 && ms <= MAX_TIMER_MS)) {
      fail('bad-option', `${key} must be a number from 0 to ${MAX_TIMER_MS}, not ${quote(ms)}.`);
    }
  }
  const isCountdown =
    Array.isArray(countdown) &&
    countdown.length <= MAX_COUNTDOWN_LENGTH &&
    [...countdown].every(Number.isFinite);
  if (countdown !== undefined && !isCountdown) {
    fail('bad-option', `countdown must be an array of up to ${MAX_COUNTDOWN_LENGTH} numbers.`);
  }
  const changes = { ...Object.fromEntries(given), ...(countdown && { countdown: [...countdown] }) };
  return (display) => ({
    ...display,
    wording: wording ?? display.wording,
    facing: facing ?? display.facing,
    pace: { ...display.pace, ...changes },
  });
}

/** A turn in progress. */
export interface TurnState {
  readonly input: Input;
  /** The steps of the rival's move that have not been shown yet. */
  readonly hops: readonly Input[];
  /** The cues that the last event caused. */
  readonly cues: readonly PieceCue[];
  /** Explains why the player's last action had no effect. */
  readonly notice: LazyText | null;
  /** What to announce instead of the last move, until the next move is complete. */
  readonly announcement: Announcement | null;
}

/** Starts the turn that follows `record`. Only the pieces of `sides` respond to taps. */
export function startTurn(
  { definition }: DisplayContext,
  record: GameRecord,
  sides: readonly Side[],
  cues: TurnState['cues'] = [],
): TurnState {
  return {
    input: createInput(definition, record, { sides }),
    hops: [],
    cues,
    notice: null,
    announcement: null,
  };
}

/** Returns the turn with `text` as its announcement. `previous` is the turn that was on show until now. */
export function withAnnouncement(
  { wording }: DisplayContext,
  turn: TurnState,
  text: LazyText,
  previous: TurnState = turn,
): TurnState {
  return { ...turn, announcement: nextAnnouncement(previous.announcement, text, wording) };
}

/** Tells the player why an action was refused. The same reason again leaves `message` as it is, so it is announced. */
function withRefusal(display: DisplayContext, turn: TurnState, notice: LazyText): TurnState {
  const isRepeated = turn.notice?.(display.wording) === notice(display.wording);
  return { ...(isRepeated ? withAnnouncement(display, turn, notice) : turn), notice };
}

/** Discards what has been entered of a turn. `notice` tells the player why. */
export function restartTurn(display: DisplayContext, turn: TurnState, notice: LazyText): TurnState {
  return withRefusal(display, { ...turn, input: clearTaps(turn.input), hops: [], cues: [] }, notice);
}

/** Moves the turn on to `input`, with the cues for that step. */
function advanceTo(
  { definition, wording, callOuts }: DisplayContext,
  turn: TurnState,
  input: Input,
): TurnState {
  const idOn = (point: string): string =>
    namedPieces(definition, turn.input).filter((piece) => piece.point === point)[0].id;
  const cues = cuesBetween(definition, turn.input, input, { callOuts, wording }).map((cue) =>
    cue.type === 'capture' ? { ...cue, id: idOn(cue.point) } : cue,
  );
  return { ...turn, input, cues, notice: null, announcement: input.move ? null : turn.announcement };
}

/** The ways in which a player enters a move, or a part of one. The values come from the app and are not validated. */
export type EntryEvent =
  | { readonly type: 'tap'; readonly point: string }
  | { readonly type: 'drag'; readonly from: string; readonly to: string | null | undefined }
  | { readonly type: 'play'; readonly move: unknown };

/** Applies a tap, a drag or a whole move on the player's turn. If it is not allowed, the player is only told why. */
export function enter(display: DisplayContext, turn: TurnState, event: EntryEvent): TurnState {
  switch (event.type) {
    case 'tap':
      return tapPoint(display, turn, event.point);
    case 'drag':
      return dragPiece(display, turn, event.from, event.to);
    case 'play':
      return playMove(display, turn, event.move);
  }
}

function tapPoint(display: DisplayContext, turn: TurnState, point: string): TurnState {
  const refusal = tapRefusal(display.definition, turn.input, point);
  if (refusal) return withRefusal(display, turn, (wording) => explain(refusal, wording));
  return advanceTo(display, turn, tap(display.definition, turn.input, point));
}

function dragPiece(
  display: DisplayContext,
  turn: TurnState,
  from: string,
  released?: string | null,
): TurnState {
  const { definition } = display;
  const { input } = turn;
  // Picking up a piece puts down the one that was selected. A piece that has already jumped stays selected.
  const putDown = input.taps.length === 1 ? { ...turn, input: clearTaps(input) } : turn;
  if (released === from) return from === input.taps[0] ? turn : putDown;
  const to = definition.geometry(input.game).points.find(({ point }) => point === released)?.point;
  if (!to) return putDown;
  const refusal = dragRefusal(definition, input, from, to);
  if (refusal) return withRefusal(display, putDown, (wording) => explain(refusal, wording));
  return advanceTo(display, turn, tap(definition, pickUp(input, from), to));
}

function playMove(display: DisplayContext, turn: TurnState, request: unknown): TurnState {
  const result = display.definition.validateMove(turn.input.game, request);
  if (!result.ok) return withRefusal(display, turn, (wording) => explain(result, wording));
  // Hops that are already on the board keep their place, and get no second cue, if the move starts with them.
  const input = matchesTaps(result.move, turn.input.taps) ? turn.input : clearTaps(turn.input);
  return advanceTo(display, { ...turn, input }, completeTurn(input, result.move));
}

/** Ends a jump chain on the piece's current point. */
export function stopHere(display: DisplayContext, turn: TurnState): TurnState {
  return advanceTo(display, turn, stopChain(display.definition, turn.input));
}

/** Takes back the last step of an unfinished turn. */
export function undoStep(display: DisplayContext, turn: TurnState): TurnState {
  const input = stepBack(display.definition, turn.input);
  return withAnnouncement(display, { ...turn, input, notice: null }, stepText('undo'));
}

/** Starts to animate a move that was not entered by taps, by showing its first hop. */
export function showMove(display: DisplayContext, turn: TurnState, move: Move): TurnState {
  const input = createInput(display.definition, turn.input.record, { sides: [] });
  return showHop(display, { ...turn, input, hops: stages(display.definition, input, move) });
}

/** Shows the next hop of the move that is being animated. */
export function showHop(display: DisplayContext, turn: TurnState): TurnState {
  const [next, ...hops] = turn.hops;
  return { ...advanceTo(display, turn, next), hops };
}

/** Returns the timer for the next hop, or `false` if no move is being animated. */
export function hopTimer(
  { pace }: DisplayContext,
  { input, hops }: TurnState,
): Effect<{ readonly type: 'hop' }> | false {
  return (
    hops.length > 0 && timer(`hop ${input.record.moves.length} ${hops.length}`, pace.hopMs, { type: 'hop' })
  );
}

/** Whether a player at this device can enter a move now. */
export function isPlayersTurn({ input: { sides, game, move } }: TurnState): boolean {
  return !move && sides.includes(game.turn);
}

/** Returns a controller's `state.phase`. */
export function phaseOf(turn: TurnState, hasResult: boolean, isCounting: boolean): ControllerState['phase'] {
  if (hasResult) return 'result';
  if (isCounting) return 'countdown';
  return isPlayersTurn(turn) ? 'your-turn' : 'waiting';
}

/** Whether the player has made at least one hop but has not finished the turn. */
export function isMidTurn(turn: TurnState): boolean {
  return isPlayersTurn(turn) && isInChain(turn.input);
}

/** Returns a version of `view` that caches its last result, since most events do not change the board. */
export function memoizedView(): (display: DisplayContext, turn: TurnState) => View {
  let last: { readonly keys: readonly unknown[]; readonly result: View } | undefined;
  return ({ definition, facing, wording }, { input }) => {
    const keys = [input, facing, wording];
    if (!last?.keys.every((key, index) => key === keys[index])) {
      last = { keys, result: view(definition, input, { facing, wording }) };
    }
    return last.result;
  };
}

/**
 * Builds the announcement, the cues and each side's own message. The sides in `recipients` get `message`, and any other
 * side gets the game's status.
 */
export function narrate(
  turn: TurnState,
  shown: View,
  message: string,
  recipients: readonly Side[],
  wording: Phrases,
): Pick<ControllerState, 'announcement' | 'messages' | 'cues'> {
  const say = controllerTranslator(wording);
  const waiting = say('waitPrompt', { side: nameOf(shown.turn, say) });
  const statusFor = (side: Side): string => (shown.result || side === shown.turn ? shown.status : waiting);
  return {
    announcement: turn.announcement
      ? announcementText(turn.announcement, wording)
      : announce(shown.lastMove, otherSide(shown.turn), say),
    messages: bySide((side) => (recipients.includes(side) ? message : statusFor(side))),
    cues: turn.cues,
  };
}

export type PlayerEvent = EntryEvent | { readonly type: ControllerAction };

/** Returns a controller's methods, each of which dispatches an event to the store. */
export function controllerMethods<S extends { readonly can: Readonly<Record<ControllerAction, boolean>> }>({
  dispatch,
  ...store
}: Store<PlayerEvent, S>): Omit<Controller<S>, 'configure'> {
  const action = (type: ControllerAction) => (): void => dispatch({ type }, ({ can }) => can[type]);
  return {
    ...store,
    tap: (point) => dispatch({ type: 'tap', point }),
    drag: (from, to) => dispatch({ type: 'drag', from, to }),
    play: (move) => dispatch({ type: 'play', move }),
    stop: action('stop'),
    undo: action('undo'),
    redo: action('redo'),
    hint: action('hint'),
    next: action('next'),
    resign: action('resign'),
  };
}
