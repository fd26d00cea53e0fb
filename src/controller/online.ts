// The controller for online play: what its model waits for, and what it shows.

import type { GameDefinition } from '../core/game';
import { checkCallback, checkOptions } from '../core/options';
import { bySide, otherSide } from '../core/sides';
import { capitalised, type Say, type WordingOptions } from '../core/wording';
import type { AnyMatch } from '../match/match';
import { PACE } from '../match/pace';
import { isInChain } from '../ui/input';
import type { View } from '../ui/view';
import { sayIn, summaryOf } from './contest';
import type { Controller, GameResult, RoomControllerState } from './controller';
import { dialler, isLocked, type SocketLike } from './link';
import { leftOf, type Mirror } from './mirror';
import { FIRST_ONLINE, type Online, type OnlineEvent, stepOnline } from './online-step';
import { after, type Job, runMachine } from './shell';
import { hopJob, isPlayersTurn, type Turn, viewer } from './turn';

const SECOND = 1000;

export function joinRoom<M extends AnyMatch, P extends string>(
  definition: GameDefinition,
  connect: () => SocketLike,
  options: WordingOptions = {},
): Controller<RoomControllerState<M, P>> {
  checkCallback('connect', connect ?? null);
  checkOptions(options, { wording: {} });
  const language = { definition, wording: options.wording };
  const say = sayIn(options.wording);
  const viewOf = viewer(language);
  const linkJobs = dialler(connect);
  return runMachine<Online, OnlineEvent, RoomControllerState<M, P>>({
    first: FIRST_ONLINE,
    step: (model, event) => stepOnline(language, model, event, Date.now()),
    jobs: (model) => [
      ...linkJobs(model.link, model.isBehind ? [...model.outbox, { type: 'sync' }] : model.outbox),
      !!model.board && hopJob(model.board.turn),
      tickJob(model),
    ],
    show(model) {
      const { mirror, board } = model;
      return show(
        say,
        model,
        mirror && board && viewOf(board.turn.input, mirror.side ?? 'red'),
      ) as RoomControllerState<M, P>;
    },
  });
}

/** Wakes the model each time that the main clock passes a whole second. */
function tickJob({ mirror, link, now, ticks }: Online): Job<OnlineEvent> | false {
  const left = mirror && !isLocked(link) && leftOf(mirror.timeLeftMs, mirror, now);
  return !!left && after(`tick ${mirror.heardAt} ${ticks}`, left % SECOND || SECOND, { type: 'tick' });
}

function show(say: Say, model: Online, shown: View | null): RoomControllerState {
  const { link, mirror, board, outbox, now } = model;
  const isLive = !isLocked(link);
  const clock = (span: number | null = null): number | null =>
    mirror && isLive && span !== null ? SECOND * Math.ceil((leftOf(span, mirror, now) ?? 0) / SECOND) : null;
  // A move that the room has yet to take decides nothing.
  const result = mirror && shown && !board?.turn.input.move ? resultIn(mirror, shown) : null;
  const isSeated = isLive && !!mirror?.side;
  const isYours = !!board && isPlayersTurn(board.turn);
  const isRunning = mirror?.phase === 'countdown' || mirror?.phase === 'playing';
  const isCounting = isLive && mirror?.phase === 'countdown' && board?.ply === mirror.ply && !result;
  const isAsked = (type: string): boolean => outbox.some((request) => request.type === type);
  return {
    value: mirror?.match ?? null,
    view: shown,
    phase: result ? 'result' : isCounting ? 'countdown' : isYours ? 'your-turn' : 'waiting',
    can: {
      stop: shown?.canStop ?? false,
      undo: isYours && isInChain(board.turn.input),
      redo: false,
      hint: false,
      next:
        isSeated &&
        !!result &&
        mirror.phase === 'over' &&
        mirror.offer !== mirror.side &&
        !isAsked('rematch'),
      resign: isSeated && isRunning && !isAsked('resign'),
    },
    sides: mirror?.side ? [mirror.side] : [],
    count: isCounting ? countAt(clock(mirror.timeLeftMs) ?? 0) : null,
    busy: false,
    cues: board?.turn.cues ?? [],
    message:
      troubleOf(model, say) ??
      (mirror && board && shown ? messageOf(mirror, board.turn, shown, say) : say('connecting')),
    coins: 0,
    hint: null,
    result,
    online: {
      connection: link.connection,
      unsent: outbox.length > 0,
      isInviting: isSeated && mirror.phase === 'waiting' && mirror.round === 0,
      clocks: {
        timeLeftMs: mirror?.phase === 'playing' ? clock(mirror.timeLeftMs) : null,
        graceLeftMs: bySide((side) => clock(mirror?.graceLeftMs[side])),
      },
    },
  };
}

function countAt(leftMs: number): number {
  return Math.max(1, Math.min(PACE.countdown.length, Math.ceil(leftMs / PACE.countMs)));
}

function resultIn({ ending }: Mirror, { result, outcome }: View): GameResult | null {
  const offBoard = ending === 'match' ? null : ending;
  return result && { winner: result.winner, ending: offBoard ?? outcome?.reason ?? 'abandoned' };
}

/** What the player must know of the connection, before anything else. */
function troubleOf({ link: { connection }, mirror, outbox }: Online, say: Say): string | null {
  if (connection === 'replaced') return say('seatReplaced');
  if (connection === 'refused') return say('seatRefused');
  if (connection === 'open') return outbox.length > 0 ? say('sending') : null;
  if (!mirror || (mirror.phase === 'over' && outbox.length === 0)) return null;
  if (outbox.some(({ type }) => type === 'resign')) return say('reconnectingResigning');
  return say(outbox[0]?.type === 'move' ? 'reconnectingUnsent' : 'reconnecting');
}

function messageOf(mirror: Mirror, turn: Turn, { result, prompt }: View, say: Say): string {
  const { match, side, phase, connected, winner, ending, offer } = mirror;
  if (turn.input.move) return say('sending');
  if (!side) return phase === 'waiting' ? say('inviting') : prompt.text;
  const names = { side: say(`${otherSide(side)}Name`), winner: winner ? say(`${winner}Name`) : '' };
  if (result) {
    const summary =
      !ending || ending === 'match'
        ? summaryOf(match, turn.input.record, prompt.text, say)
        : say(winner ? (winner === side ? 'rival' : 'you') + capitalised(ending) : ending, names);
    return offer ? say(offer === side ? 'youOffer' : 'rivalOffers', { ...names, result: summary }) : summary;
  }
  if (phase === 'waiting') return say('inviting');
  if (turn.notice) return turn.notice;
  if (isPlayersTurn(turn) || turn.hops.length > 0) return prompt.text;
  if (!connected[otherSide(side)]) return say('rivalAway', names);
  return phase === 'countdown' ? say('getReady') : prompt.text;
}
