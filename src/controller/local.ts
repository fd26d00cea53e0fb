// The controller for play at one device: what its model waits for, and what it shows.

import { formatMove } from '../board/move-text';
import { checkCallback, checkOptions, COUNT } from '../core/options';
import { createAborter } from '../core/runtime';
import { SIDES } from '../core/sides';
import { HINT } from '../match/opponent';
import { PACE } from '../match/pace';
import { isInChain } from '../ui/input';
import type { View } from '../ui/view';
import { type Contest, sayIn } from './contest';
import type { Controller, ControllerBot, ControllerOptions, ControllerState } from './controller';
import { type Local, type LocalEvent, open, type Setting, step } from './local-step';
import { after, type Job, runMachine } from './shell';
import { hopJob, isPlayersTurn, viewer } from './turn';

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
