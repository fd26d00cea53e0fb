// The controller for play on one device: its model, how each event changes the model, the effects that the model needs,
// and the state that apps see.

import { atPlace, fail, isObject, quote, unwrap } from '../core/errors';
import type { Move } from '../core/game';
import { checkCallback, checkOption, checkOptions, COUNT, SWITCH } from '../core/options';
import { createAborter, logError, MAX_TIMER_MS } from '../core/runtime';
import { SIDES } from '../core/sides';
import type { Say } from '../core/wording';
import { HINT } from '../match/opponent';
import { PACE } from '../match/options';
import { type Input, isInChain } from '../ui/input';
import { describeMove } from '../ui/status';
import type { View } from '../ui/view';
import { stepText, undoText } from './announcements';
import type { ControllerBot, ControllerOptions, Controller, ControllerState } from './controller';
import type { GameMode } from './game-mode';
import { createStore, type Effect, timer } from './store';
import {
  controllerMethods,
  createDisplay,
  DISPLAY_OPTIONS,
  enter,
  hopTimer,
  isMidTurn,
  isPlayersTurn,
  narrate,
  phaseOf,
  type PlayerEvent,
  readDisplayOptions,
  restartTurn,
  showHop,
  showMove,
  startTurn,
  stopHere,
  type DisplayContext,
  type TurnState,
  memoizedView,
  undoStep,
  withAnnouncement,
} from './turn';
import { type ControllerKey, controllerTranslator } from './wording';

/** The part of the model that carries over from one turn to the next. */
interface Session<V> extends Pick<ControllerOptions, 'veto'> {
  readonly mode: GameMode<V>;
  readonly display: DisplayContext;
  readonly hasUndo: boolean;
  readonly hintSettings: typeof HINT;
  readonly coins: number;
  /** Increases with each turn. It is part of the effects' keys, so an effect never outlives its turn. */
  readonly turnId: number;
  /** The redo stack, with the latest entry last. `input` is set if only a hop was undone. */
  readonly undone: readonly { readonly value: V; readonly input: Input | null }[];
}

interface Model<V> extends Session<V> {
  readonly value: V;
  readonly turn: TurnState;
  /** The countdown numbers that are left, starting with the one on show. */
  readonly remainingCounts: readonly number[];
  /**
   * Set during the bot's turn, until its move is on the board. The bot pauses so that it does not seem to move
   * instantly.
   */
  readonly bot: { readonly move: Move | null; readonly isPausing: boolean; readonly failures: number } | null;
  readonly hint: Move | 'searching' | null;
}

type LocalEvent =
  | PlayerEvent
  | { readonly type: 'count' | 'pause-over' | 'hop' | 'hint-over' }
  | {
      readonly type: 'configure';
      readonly coins?: number;
      readonly update: (display: DisplayContext) => DisplayContext;
    }
  /** `move` is `null` if the bot failed. */
  | { readonly type: 'bot-answer' | 'hint-answer'; readonly move: Move | null };

/** The delay before retrying a failing bot doubles each time, up to this limit. */
const MAX_RETRY_MS = 5000;

/** Implements `createController` for a match or a run. */
export function controlLocally<V, P extends string, G, L>(
  mode: GameMode<V>,
  defaultBot: ControllerBot<G, L>,
  given: V,
  options: ControllerOptions<G, L, P> = {},
): Controller<ControllerState<V, P>> {
  const settings = { coins: COUNT, ...DISPLAY_OPTIONS };
  checkOptions(options, {
    ...settings,
    bot: {},
    ...(mode.allowsHint && { hint: {} }),
    undo: SWITCH,
    veto: {},
    onError: {},
  });
  const value = mode.restore(given);
  const {
    bot = defaultBot,
    coins = 0,
    undo: hasUndo = true,
    veto,
    onError = logError,
  } = options as ControllerOptions<unknown, unknown>;
  checkCallback("The bot's chooseMove", bot?.chooseMove ?? null);
  checkCallback("The bot's hint", bot.hint);
  checkCallback('veto', veto);
  checkCallback('onError', onError);
  const hintSettings = readHintOption(options.hint);
  const display = readDisplayOptions(options)({
    ...createDisplay(mode.definition),
    callOuts: mode.hasCallOuts?.(value) ?? false,
    facing: mode.humanSides(value)[0],
  });
  const viewOf = memoizedView();
  const store = createStore<Model<V>, LocalEvent, ControllerState<V, P>>({
    initial: beginGame({ mode, display, hasUndo, hintSettings, veto, coins, turnId: 0, undone: [] }, value),
    step,
    effects: (model) => effectsOf(model, bot, onError),
    select: (model) => selectState(model, viewOf(model.display, model.turn)) as ControllerState<V, P>,
  });
  return {
    ...controllerMethods(store),
    configure(changes) {
      checkOptions(changes, settings);
      store.dispatch({ type: 'configure', coins: changes.coins, update: readDisplayOptions(changes) });
    },
  };
}

/** Validates the `hint` option, and fills in its defaults. */
function readHintOption(hint: ControllerOptions['hint'] = {}): typeof HINT {
  if (!isObject(hint as unknown)) fail('bad-option', `hint must be an object, not ${quote(hint)}.`);
  checkOptions(hint, { coins: {}, showMs: {} });
  const { coins = HINT.coins, showMs = HINT.showMs } = hint;
  checkOption('hint.coins', coins, COUNT);
  const fitsTimer = typeof showMs === 'number' && showMs >= 0 && showMs <= MAX_TIMER_MS;
  if (!fitsTimer && showMs !== Infinity) {
    fail(
      'bad-option',
      `hint.showMs must be a number from 0 to ${MAX_TIMER_MS}, or Infinity, not ${quote(showMs)}.`,
    );
  }
  return { coins, showMs };
}

/** Starts or resumes a game. A game with no moves yet opens with the countdown. */
function beginGame<V>(session: Session<V>, value: V): Model<V> {
  const { moves, result } = session.mode.record(value);
  return beginTurn(
    { ...session, undone: [] },
    value,
    moves.length === 0 && result === '*' ? session.display.pace.countdown : [],
  );
}

function beginTurn<V>(session: Session<V>, value: V, remainingCounts: readonly number[] = []): Model<V> {
  const { mode, display, turnId } = session;
  const isCounting = remainingCounts.length > 0;
  return {
    ...session,
    value,
    turn: startTurn(display, mode.record(value), isCounting ? [] : mode.humanSides(value)),
    turnId: turnId + 1,
    remainingCounts,
    bot: !isCounting && mode.botTurn(value) ? { move: null, isPausing: true, failures: 0 } : null,
    hint: null,
  };
}

function step<V>(before: Model<V>, event: LocalEvent): Model<V> {
  const model = { ...before, turn: { ...before.turn, cues: [] } };
  const { mode, display, value, turn, remainingCounts, bot, coins, undone } = model;
  switch (event.type) {
    case 'tap':
    case 'drag':
    case 'play':
      return isPlayersTurn(turn) ? handleInput(model, enter(display, turn, event)) : model;
    case 'stop':
      return handleInput(model, stopHere(display, turn));
    case 'undo': {
      const input = isMidTurn(turn) ? turn.input : null;
      const back = input ? { ...model, turn: undoStep(display, turn), hint: null } : undoTurn(model);
      return { ...back, undone: [...undone, { value, input }] };
    }
    case 'redo': {
      const last = undone[undone.length - 1];
      const again = last.input ? redoStep(model, last.input) : beginTurn(model, last.value);
      return { ...again, undone: undone.slice(0, -1) };
    }
    case 'next':
      return beginGame(model, mode.next(value));
    case 'resign': {
      const next = beginTurn({ ...model, undone: [] }, mode.resign?.(value) ?? value);
      // No move was played, so the last move must not be announced again.
      return { ...next, turn: { ...next.turn, announcement: turn.announcement } };
    }
    case 'configure': {
      const next = { ...model, display: event.update(display), coins: event.coins ?? coins };
      const { countdown } = next.display.pace;
      // A countdown in progress continues with the last numbers of the new countdown.
      const isRecounted = remainingCounts.length > 0 && String(countdown) !== String(display.pace.countdown);
      return isRecounted ? beginTurn(next, value, countdown.slice(-remainingCounts.length)) : next;
    }
    case 'count':
      return beginTurn(model, value, remainingCounts.slice(1));
    case 'pause-over':
      return playBotMoveIfReady({ ...model, bot: bot && { ...bot, isPausing: false } });
    case 'bot-answer': {
      const { move } = event;
      const failed = { move, isPausing: true, failures: (bot?.failures ?? 0) + 1 };
      return playBotMoveIfReady({ ...model, bot: bot && (move ? { ...bot, move } : failed) });
    }
    case 'hop':
      return playIfComplete({ ...model, turn: showHop(display, turn) });
    case 'hint':
      return { ...model, hint: 'searching', turn: { ...turn, notice: null } };
    case 'hint-answer': {
      // `configure` may have lowered the coins while the bot was searching.
      const hint = canBuyHint(model) ? event.move : null;
      const notice: TurnState['notice'] = hint
        ? null
        : (wording) => controllerTranslator(wording)('hintFailed');
      return {
        ...model,
        hint,
        coins: hint ? coins - model.hintSettings.coins : coins,
        turn: { ...turn, notice },
      };
    }
    case 'hint-over':
      return { ...model, hint: null };
  }
}

/** Goes back to the player's previous turn. */
function undoTurn<V>(model: Model<V>): Model<V> {
  const { mode, display, value, turn } = model;
  const back = beginTurn(model, mode.undo?.(value) ?? value);
  const text = undoText(turn.input.record, back.turn.input.record.moves.length);
  return { ...back, turn: withAnnouncement(display, back.turn, text, turn) };
}

/** Restores `input`, the unfinished turn as it was before a step was undone. */
function redoStep<V>(model: Model<V>, input: Input): Model<V> {
  const turn = withAnnouncement(model.display, { ...model.turn, input, notice: null }, stepText('redo'));
  return { ...model, turn, hint: null };
}

function canBuyHint<V>({ mode, value, coins, hintSettings }: Model<V>): boolean {
  return !!mode.allowsHint?.(value) && coins >= hintSettings.coins;
}

/** Applies the player's input. A complete move is played unless `veto` rejects it. */
function handleInput<V>(model: Model<V>, turn: TurnState): Model<V> {
  const { move, game } = turn.input;
  const objection: unknown = move && model.veto?.(move, game);
  if (objection) {
    if (typeof objection !== 'string') {
      fail('bad-option', `veto must return a string or nothing, not ${quote(objection)}.`);
    }
    return { ...model, turn: restartTurn(model.display, model.turn, () => objection) };
  }
  const hasMoved = turn.input !== model.turn.input && (move || isInChain(turn.input));
  if (!hasMoved) return { ...model, turn };
  // Once a piece has moved, there is nothing to redo, and a hint that is still being searched for is out of date.
  return playIfComplete({ ...model, turn, undone: [], hint: model.hint === 'searching' ? null : model.hint });
}

function playBotMoveIfReady<V>(model: Model<V>): Model<V> {
  const { display, bot, turn } = model;
  if (!bot?.move || bot.isPausing) return model;
  return playIfComplete({ ...model, bot: null, turn: showMove(display, turn, bot.move) });
}

/** Plays the turn, if it is complete. */
function playIfComplete<V>(model: Model<V>): Model<V> {
  const { input, cues } = model.turn;
  if (!input.move) return model;
  const next = beginTurn(model, model.mode.play(model.value, input.move));
  return { ...next, turn: { ...next.turn, cues } };
}

function effectsOf<V>(
  model: Model<V>,
  botPlayer: ControllerBot<unknown, unknown>,
  onError: (error: unknown) => void,
): (Effect<LocalEvent> | false)[] {
  const { mode, display, value, turn, turnId, remainingCounts, bot, hint } = model;
  const { game } = turn.input;
  const { showMs } = model.hintSettings;
  const options = mode.botTurn(value);
  const failures = bot?.failures ?? 0;
  const check = (answer: unknown): Move =>
    atPlace("The bot's move is illegal", () => unwrap(display.definition.validateMove(game, answer)).move);
  const pauseMs =
    failures > 0 ? Math.min(MAX_RETRY_MS, PACE.botPauseMs * 2 ** failures) : display.pace.botPauseMs;
  // The bot's first attempt runs during the pause. A retry waits until the pause is over.
  const isThinking = bot !== null && !bot.move && (failures === 0 || !bot.isPausing);
  return [
    remainingCounts.length > 0 && timer(`count ${turnId}`, display.pace.countMs, { type: 'count' }),
    !!bot?.isPausing && timer(`pause ${turnId} ${failures}`, pauseMs, { type: 'pause-over' }),
    isThinking &&
      !!options &&
      askBot(`think ${turnId} ${failures}`, 'bot-answer', onError, async (signal) =>
        check(await botPlayer.chooseMove(game, { ...options, signal })),
      ),
    hopTimer(display, turn),
    hint === 'searching' &&
      askBot(`hint ${turnId}`, 'hint-answer', onError, async (signal) =>
        check(await botPlayer.hint(game, { signal })),
      ),
    hint !== 'searching' &&
      !!hint &&
      showMs !== Infinity &&
      timer(`showing ${turnId}`, showMs, { type: 'hint-over' }),
  ];
}

/** Returns an effect that calls the bot and emits its answer. Stopping the effect aborts the call. */
function askBot(
  key: string,
  type: 'bot-answer' | 'hint-answer',
  onError: (error: unknown) => void,
  call: (signal: AbortSignal) => Promise<Move>,
): Effect<LocalEvent> {
  return {
    key,
    start(emit) {
      const aborter = createAborter();
      let isAnswered = false;
      const answer = (move: Move | null): void => {
        isAnswered = true;
        emit({ type, move });
      };
      void call(aborter.signal).then(answer, (error: unknown) => {
        try {
          // A call that we aborted is expected to reject.
          if (!aborter.signal.aborted) onError(error);
        } finally {
          answer(null);
        }
      });
      return () => {
        if (!isAnswered) aborter.abort();
      };
    },
  };
}

function selectState<V>(model: Model<V>, shown: View): ControllerState<V> {
  const { mode, display, hasUndo, value, turn, remainingCounts, bot, coins, hint, undone } = model;
  const { result, outcome } = shown;
  const isHumanTurn = isPlayersTurn(turn);
  const say = controllerTranslator(display.wording);
  const message = messageOf(model, shown, say);
  return {
    value,
    view: shown,
    phase: phaseOf(turn, !!result, remainingCounts.length > 0),
    can: {
      stop: shown.canStop,
      undo: hasUndo && (isMidTurn(turn) || !!mode.canUndo?.(value)),
      redo: undone.length > 0,
      hint: isHumanTurn && !isMidTurn(turn) && !hint && canBuyHint(model),
      next: result !== null,
      resign: !!mode.resign?.(value),
    },
    sides: mode.humanSides(value),
    count: remainingCounts[0] ?? null,
    busy: hint === 'searching' || (bot !== null && !bot.move),
    message,
    ...narrate(
      turn,
      shown,
      message,
      result || remainingCounts.length > 0 ? SIDES : [shown.turn],
      display.wording,
    ),
    coins,
    hint: hint === 'searching' ? null : hint,
    result: result && { winner: result.winner, ending: outcome?.reason ?? 'resigned' },
  };
}

function messageOf<V>(model: Model<V>, { result, prompt }: View, say: Say<ControllerKey>): string {
  const { mode, display, value, turn, remainingCounts, bot, hint } = model;
  if (result) return mode.summary(value, prompt.text, display.wording);
  if (remainingCounts.length > 0) return say('getReady');
  if (bot) return say(bot.failures > 0 ? 'botFailed' : 'botThinking');
  if (turn.notice) return turn.notice(display.wording);
  if (hint === 'searching') return say('hintDue');
  return hint && !isInChain(turn.input) ? say('hintInWords', { move: describeMove(hint, say) }) : prompt.text;
}
