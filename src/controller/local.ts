// The controller for play at one device. It has a model, the step that each event makes, the jobs that the model
// waits for, and the state that it shows.

import { formatMove } from '../board/move-text';
import type { Move } from '../core/game';
import { checkCallback, checkOptions, COUNT } from '../core/options';
import { createAborter } from '../core/runtime';
import { SIDES } from '../core/sides';
import type { Say } from '../core/wording';
import { HINT } from '../match/opponent';
import { PACE } from '../match/options';
import { type Input, isInChain, stepBack } from '../ui/input';
import type { View } from '../ui/view';
import { type Contest, sayIn } from './contest';
import type { Controller, ControllerBot, ControllerOptions, ControllerState } from './controller';
import { after, type Job, type PlayerEvent, runMachine } from './shell';
import {
  hopJob,
  isPlayersTurn,
  showHop,
  showMove,
  startTurn,
  stopHere,
  type Table,
  tapPoint,
  type Turn,
  viewer,
} from './turn';

/** A bot that keeps failing is asked again after twice as long each time, up to this. */
const MAX_RETRY_MS = 5000;

export function controlLocally<V, P extends string, G, L>(
  contest: Contest<V>,
  usualBot: ControllerBot<G, L>,
  given: V,
  options: ControllerOptions<G, L> = {},
): Controller<ControllerState<V, P>> {
  checkOptions(options, { bot: {}, coins: COUNT, facing: { choices: SIDES }, wording: {} });
  const value = contest.restore(given);
  const { bot = usualBot, coins = 0, facing = contest.humanSides(value)[0], wording } = options;
  checkCallback("The bot's chooseMove", bot?.chooseMove ?? null);
  checkCallback("The bot's hint", bot.hint);
  const { definition } = contest;
  const setting = {
    contest,
    definition,
    wording,
    callOuts: contest.hasCallOuts?.(value) ?? false,
    say: sayIn(wording),
  };
  const viewOf = viewer(setting);
  return runMachine<Local<V>, LocalEvent, ControllerState<V, P>>({
    first: open(setting, value, coins),
    step: (model, event) => step(setting, model, event),
    jobs: (model) => jobsOf(contest, bot as ControllerBot<unknown, unknown>, model),
    show: (model) => show(setting, model, viewOf(model.turn.input, facing)) as ControllerState<V, P>,
  });
}

function jobsOf<V>(
  contest: Contest<V>,
  thinker: ControllerBot<unknown, unknown>,
  model: Local<V>,
): (Job<LocalEvent> | false)[] {
  const { value, turn, serial, counts, bot, hint } = model;
  const { game } = turn.input;
  const options = contest.botTurn(value);
  const failures = bot?.failures ?? 0;
  const pauseMs = Math.min(MAX_RETRY_MS, PACE.botPauseMs * 2 ** failures);
  // The first try runs during the pause, and any other after it.
  const isThinking = bot !== null && !bot.move && (failures === 0 || !bot.isPausing);
  return [
    counts.length > 0 && after(`count ${serial}`, PACE.countMs, { type: 'count' }),
    !!bot?.isPausing && after(`pause ${serial} ${failures}`, pauseMs, { type: 'pause-over' }),
    isThinking &&
      !!options &&
      ask(`think ${serial} ${failures}`, 'bot-answer', (signal) =>
        thinker.chooseMove(game, { ...options, signal }),
      ),
    hopJob(turn),
    hint === 'due' && ask(`hint ${serial}`, 'hint-answer', (signal) => thinker.hint(game, { signal })),
    hint !== 'due' && !!hint && after(`showing ${serial}`, HINT.showMs, { type: 'hint-over' }),
  ];
}

function ask(
  key: string,
  type: 'bot-answer' | 'hint-answer',
  call: (signal: AbortSignal) => Promise<unknown>,
): Job<LocalEvent> {
  return {
    key,
    start(emit) {
      const aborter = createAborter();
      let isAnswered = false;
      void new Promise((resolve) => resolve(call(aborter.signal)))
        .catch(() => null)
        .then((answer) => {
          isAnswered = true;
          emit({ type, answer });
        });
      return () => isAnswered || aborter.abort();
    },
  };
}

function show<V>(setting: Setting<V>, model: Local<V>, shown: View): ControllerState<V> {
  const { contest } = setting;
  const { value, turn, counts, bot, coins, hint, undone } = model;
  const { result, outcome } = shown;
  const isYours = isPlayersTurn(turn);
  const isMidTurn = isYours && isInChain(turn.input);
  return {
    value,
    view: shown,
    phase: result ? 'result' : counts.length > 0 ? 'countdown' : isYours ? 'your-turn' : 'waiting',
    can: {
      stop: shown.canStop,
      undo: isMidTurn || !!contest.undo?.(value),
      redo: undone.length > 0,
      hint: isYours && !isMidTurn && !hint && (contest.coinsAfterHint?.(value, coins) ?? null) !== null,
      next: result !== null,
      resign: !!contest.resign?.(value),
    },
    sides: contest.humanSides(value),
    count: counts[0] ?? null,
    busy: hint === 'due' || (bot !== null && !bot.move),
    cues: turn.cues,
    message: messageOf(setting, model, shown),
    coins,
    hint: hint === 'due' ? null : hint,
    result: result && { winner: result.winner, ending: outcome?.reason ?? 'resigned' },
  };
}

function messageOf<V>(
  { contest, wording, say }: Setting<V>,
  model: Local<V>,
  { result, prompt }: View,
): string {
  const { value, turn, counts, bot, hint } = model;
  if (result) return contest.summary(value, prompt.text, wording);
  if (counts.length > 0) return say('getReady');
  if (bot) return say(bot.failures > 0 ? 'botFailed' : 'botThinking');
  if (turn.notice) return turn.notice;
  if (hint === 'due') return say('hintDue');
  return hint && !isInChain(turn.input) ? say('hintShown', { move: formatMove(hint) }) : prompt.text;
}

interface Setting<V> extends Table {
  readonly contest: Contest<V>;
  readonly say: Say;
}

export interface Local<V> {
  readonly value: V;
  readonly turn: Turn;
  /** Rises with each turn, so that the jobs of one are never taken for those of the next. */
  readonly serial: number;
  /** The numbers of the countdown that are still to pass. */
  readonly counts: readonly number[];
  /** The bot's turn, until its move is on the board. */
  readonly bot: { readonly move: Move | null; readonly isPausing: boolean; readonly failures: number } | null;
  readonly coins: number;
  readonly hint: Move | 'due' | null;
  /** What undo has taken back, the latest last. */
  readonly undone: readonly { readonly value: V; readonly input: Input | null }[];
}

type LocalEvent =
  | { readonly type: 'count' | 'pause-over' | 'hop' | 'hint-over' }
  /** The answer is whatever the bot gave, or `null` if it failed. */
  | { readonly type: 'bot-answer' | 'hint-answer'; readonly answer: unknown };

/** A game that has no move yet opens with the countdown. */
export function open<V>(setting: Setting<V>, value: V, coins: number, serial = 0): Local<V> {
  const { moves, result } = setting.contest.record(value);
  const counts = moves.length === 0 && result === '*' ? PACE.countdown : [];
  return { ...beginTurn(setting, value, serial, counts), coins, undone: [] };
}

function beginTurn<V>(
  { contest, definition }: Setting<V>,
  value: V,
  serial: number,
  counts: readonly number[] = [],
): Omit<Local<V>, 'coins' | 'undone'> {
  const isCounting = counts.length > 0;
  return {
    value,
    turn: startTurn(definition, contest.record(value), isCounting ? [] : contest.humanSides(value)),
    serial: serial + 1,
    counts,
    bot: !isCounting && contest.botTurn(value) ? { move: null, isPausing: true, failures: 0 } : null,
    hint: null,
  };
}

export function step<V>(setting: Setting<V>, before: Local<V>, event: LocalEvent | PlayerEvent): Local<V> {
  const { contest } = setting;
  const model = { ...before, turn: { ...before.turn, cues: [] } };
  const { value, turn, serial, bot, coins, undone } = model;
  const goTo = (next: V, counts?: readonly number[]): Local<V> => ({
    ...model,
    ...beginTurn(setting, next, serial, counts),
  });
  switch (event.type) {
    case 'tap':
      return isPlayersTurn(turn) ? enter(setting, model, tapPoint(setting, turn, event.point)) : model;
    case 'stop':
      return enter(setting, model, stopHere(setting, turn));
    case 'undo': {
      const isMidTurn = isPlayersTurn(turn) && isInChain(turn.input);
      const back = isMidTurn
        ? withInput(model, stepBack(setting.definition, turn.input))
        : goTo(contest.undo?.(value) ?? value);
      return { ...back, undone: [...undone, { value, input: isMidTurn ? turn.input : null }] };
    }
    case 'redo': {
      const last = undone[undone.length - 1];
      return {
        ...(last.input ? withInput(model, last.input) : goTo(last.value)),
        undone: undone.slice(0, -1),
      };
    }
    case 'next':
      return open(setting, contest.next(value), coins, serial);
    case 'resign':
      return { ...goTo(contest.resign?.(value) ?? value), undone: [] };
    case 'count':
      return goTo(value, model.counts.slice(1));
    case 'pause-over':
      return moveBot(setting, { ...model, bot: bot && { ...bot, isPausing: false } });
    case 'bot-answer': {
      const move = moveIn(setting, turn, event.answer);
      const failed = { move, isPausing: true, failures: (bot?.failures ?? 0) + 1 };
      return moveBot(setting, { ...model, bot: bot && (move ? { ...bot, move } : failed) });
    }
    case 'hop':
      return finish(setting, { ...model, turn: showHop(setting, turn) });
    case 'hint':
      return { ...model, hint: 'due', turn: { ...turn, notice: null } };
    case 'hint-answer': {
      const hint = moveIn(setting, turn, event.answer);
      if (!hint) return { ...model, hint, turn: { ...turn, notice: setting.say('hintFailed') } };
      return {
        ...model,
        hint,
        coins: contest.coinsAfterHint?.(value, coins) ?? coins,
        turn: { ...turn, notice: null },
      };
    }
    case 'hint-over':
      return { ...model, hint: null };
  }
}

function withInput<V>(model: Local<V>, input: Input): Local<V> {
  return { ...model, turn: { ...model.turn, input, notice: null }, hint: null };
}

function moveIn({ definition }: Table, { input }: Turn, answer: unknown): Move | null {
  const result = definition.validateMove(input.game, answer);
  return result.ok ? result.move : null;
}

/** Once a piece has moved, there is nothing to redo, and a hint that is still to come would be out of date. */
function enter<V>(setting: Setting<V>, model: Local<V>, turn: Turn): Local<V> {
  const hasMoved = turn.input !== model.turn.input && (turn.input.move || isInChain(turn.input));
  if (!hasMoved) return { ...model, turn };
  return finish(setting, { ...model, turn, undone: [], hint: model.hint === 'due' ? null : model.hint });
}

function moveBot<V>(setting: Setting<V>, model: Local<V>): Local<V> {
  const { bot, turn } = model;
  if (!bot?.move || bot.isPausing) return model;
  return finish(setting, { ...model, bot: null, turn: showMove(setting, turn, bot.move) });
}

/** Plays the turn, if it is complete. */
function finish<V>(setting: Setting<V>, model: Local<V>): Local<V> {
  const { input, cues } = model.turn;
  if (!input.move) return model;
  const next = beginTurn(setting, setting.contest.play(model.value, input.move), model.serial);
  return { ...model, ...next, turn: { ...next.turn, cues } };
}
