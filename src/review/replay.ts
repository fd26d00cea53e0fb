// A replay steps through a record. It uses the same store and the same view as a controller.

import { unwrap } from '../core/errors';
import type { AnyGame, GameDefinition } from '../core/game';
import { checkOption, checkOptions } from '../core/options';
import type { MoveReview } from '../core/search';
import { sideAt } from '../core/sides';
import { createTranslator } from '../core/wording';
import { momentAt, movesUpTo } from '../record/history';
import type { GameRecord } from '../record/record';
import { restoreRecord } from '../record/restore';
import { explainFault } from './explain';
import { announce } from '../ui/status';
import type { View } from '../ui/view';
import { REPLAY_ENGLISH } from './wording';
import { announcementText, type LazyText, seekText, undoText } from '../controller/announcements';
import type { Controller, ControllerState, DisplayOptions } from '../controller/controller';
import { reviewsByPly } from './stored';
import { createStore } from '../controller/store';
import {
  createDisplay,
  DISPLAY_OPTIONS,
  type DisplayContext,
  hopTimer,
  readDisplayOptions,
  showHop,
  showMove,
  startTurn,
  type TurnState,
  memoizedView,
  withAnnouncement,
} from '../controller/turn';

/** The options of `createReplay`, and of a replay's `configure`. */
export interface ReplayOptions<P extends string = string> extends DisplayOptions {
  /** The result of `review` for this record, or any part of it, such as one side's moves. */
  readonly reviews?: readonly MoveReview<P>[];
}

/** Everything that a front end needs to draw a replay. */
export interface ReplayState<P extends string = string> extends Pick<
  ControllerState<unknown, P>,
  'announcement' | 'cues'
> {
  /** The board at the current ply. */
  readonly view: View<P>;
  /**
   * The board before the move just played, or `null` at ply 0. It shows the position in which both `review.move` and
   * `review.best` were legal.
   */
  readonly before: View<P> | null;
  /**
   * If the move just played was a mistake or a blunder, says why and suggests another move. Otherwise, the game's status.
   */
  readonly message: string;
  /** The number of moves played so far, including a move that is still being animated. */
  readonly ply: number;
  /** The number of moves in the record. */
  readonly plies: number;
  /** The review of the move just played, if there is one. */
  readonly review: MoveReview<P> | null;
  /** Whether `back` and `forward` are available now. */
  readonly can: { readonly back: boolean; readonly forward: boolean };
}

/**
 * Steps through a recorded game. Its methods do not use `this`, so you can pass them as callbacks. Jump chains are
 * animated only while it has a subscriber.
 */
export interface Replay<P extends string = string> extends Pick<
  Controller<ReplayState<P>>,
  'getState' | 'subscribe' | 'close'
> {
  /** Goes back one move. */
  back(): void;
  /** Plays the next move, hop by hop and with its cues. */
  forward(): void;
  /**
   * Goes to the position after `ply` moves, without animation.
   *
   * @param ply - from 0, the start position, to `state.plies`
   * @throws `bad-option` if `ply` is outside that range
   */
  seek(ply: number): void;
  /**
   * Changes the given options. The other options, the current ply and an animation in progress are kept. `reviews`
   * replaces all earlier reviews, so `reviews: []` removes them. Pass `wording: {}` to go back to English.
   *
   * @throws `bad-option` if an option is invalid, in which case nothing changes
   * @example
   * const replay = createReplay(record);
   * replay.configure({ reviews: await createSlicedBot().review(record) });
   */
  configure(options: ReplayOptions<P>): void;
}

/** The part of the model that `configure` changes. */
interface Settings {
  readonly display: DisplayContext;
  readonly reviews: ReadonlyMap<number, MoveReview>;
}

interface Model extends Settings {
  readonly ply: number;
  readonly turn: TurnState;
  /** The turn in which the move just played was chosen, or `null` at ply 0. */
  readonly before: TurnState | null;
}

type ReplayEvent =
  | { readonly type: 'hop' | 'forward' | 'back' }
  | { readonly type: 'seek'; readonly ply: number }
  | { readonly type: 'configure'; readonly update: (settings: Settings) => Settings };

/** Implements `createReplay` for either game. */
export function replayOf<G extends AnyGame, P extends string>(
  definition: GameDefinition<G, P>,
  given: GameRecord<G, P>,
  options: ReplayOptions<P> = {},
): Replay<P> {
  const { record } = unwrap(restoreRecord(definition, given));
  // Replaying the game once now means that no step or seek has to.
  momentAt(definition, record);
  const defaults: Settings = { display: createDisplay(definition), reviews: new Map() };
  const settings = readSettings(definition, record, options)(defaults);
  const [viewOf, viewBeforeOf] = [memoizedView(), memoizedView()];
  const { dispatch, ...store } = createStore<Model, ReplayEvent, ReplayState>({
    initial: goTo(record, settings, 0),
    step: (model, event) => step(record, { ...model, turn: { ...model.turn, cues: [] } }, event),
    effects: ({ display, turn }) => [hopTimer(display, turn)],
    select(model) {
      const { display, turn, before } = model;
      return selectState(record, model, viewOf(display, turn), before && viewBeforeOf(display, before));
    },
  });
  return {
    ...(store as Pick<Replay<P>, keyof typeof store>),
    back: () => dispatch({ type: 'back' }, ({ can }) => can.back),
    forward: () => dispatch({ type: 'forward' }, ({ can }) => can.forward),
    seek(ply) {
      checkOption('ply', ply, { range: [0, record.moves.length] });
      dispatch({ type: 'seek', ply });
    },
    configure: (changes) =>
      dispatch({ type: 'configure', update: readSettings(definition, record, changes) }),
  };
}

/** Validates all the options, and returns a function that applies them. */
function readSettings(
  definition: GameDefinition,
  record: GameRecord,
  options: ReplayOptions,
): (settings: Settings) => Settings {
  checkOptions(options, { reviews: {}, ...DISPLAY_OPTIONS });
  const updateDisplay = readDisplayOptions(options);
  const given = options.reviews === undefined ? null : reviewsByPly(definition, record, options.reviews);
  return ({ display, reviews }) => ({ display: updateDisplay(display), reviews: given ?? reviews });
}

function step(record: GameRecord, model: Model, event: ReplayEvent): Model {
  const { display, ply, turn } = model;
  const goAndAnnounce = (target: number, text: LazyText): Model => {
    const next = goTo(record, model, target);
    return { ...next, turn: withAnnouncement(display, next.turn, text, turn) };
  };
  switch (event.type) {
    case 'configure':
      return { ...model, ...event.update(model) };
    case 'back':
      return goAndAnnounce(ply - 1, undoText(recordUpTo(record, ply), ply - 1));
    case 'seek':
      if (event.ply === ply && turn.hops.length === 0) return model;
      return goAndAnnounce(event.ply, seekText(record, event.ply));
    case 'forward': {
      const before = turnAt(record, display, ply);
      const moving = showMove(display, before, record.moves[ply]);
      return endMoveIfShown(record, { ...model, ply: ply + 1, before, turn: moving });
    }
    case 'hop':
      return endMoveIfShown(record, { ...model, turn: showHop(display, turn) });
  }
}

/** Returns the model for the position after `ply` moves. */
function goTo(record: GameRecord, { display, reviews }: Settings, ply: number): Model {
  const before = ply > 0 ? turnAt(record, display, ply - 1) : null;
  return { display, reviews, ply, before, turn: turnAt(record, display, ply) };
}

/** Starts the next turn once the last hop of the move has been shown. */
function endMoveIfShown(record: GameRecord, model: Model): Model {
  const { display, ply, turn } = model;
  return turn.input.move ? { ...model, turn: { ...turnAt(record, display, ply), cues: turn.cues } } : model;
}

function turnAt(record: GameRecord, display: DisplayContext, ply: number): TurnState {
  return startTurn(display, recordUpTo(record, ply), []);
}

function recordUpTo(record: GameRecord, ply: number): GameRecord {
  return ply < record.moves.length ? { ...record, moves: movesUpTo(record, ply), result: '*' } : record;
}

function selectState(record: GameRecord, model: Model, view: View, before: View | null): ReplayState {
  const { moves, start } = record;
  const { display, reviews, ply, turn } = model;
  const say = createTranslator(REPLAY_ENGLISH, display.wording);
  const review = reviews.get(ply - 1) ?? null;
  const mover = sideAt(start.turn, ply - 1);
  const fault =
    review?.reason && model.before
      ? explainFault(display.definition, model.before.input.game, review, say)
      : '';
  return {
    view,
    before,
    cues: turn.cues,
    message: view.result ? `${fault} ${view.prompt.text}`.trim() : fault || view.status,
    announcement: turn.announcement
      ? announcementText(turn.announcement, display.wording)
      : announce(moves[ply - 1], mover, say),
    ply,
    plies: moves.length,
    review,
    can: { back: ply > 0, forward: ply < moves.length },
  };
}
