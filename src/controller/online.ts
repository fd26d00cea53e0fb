// The controller for online play. It has a model, the step that each event makes, the jobs that the model waits for,
// and the state that it shows.

import { formatMove } from '../board/move-text';
import type { GameDefinition } from '../core/game';
import { checkCallback, checkOptions } from '../core/options';
import { bySide, otherSide } from '../core/sides';
import { capitalised, type Say, type WordingOptions } from '../core/wording';
import type { AnyMatch } from '../match/match';
import { PACE } from '../match/options';
import type { AnyLiveMessage, LiveAnswer, LiveClientMessage } from '../referee/messages';
import { findPly } from '../referee/requests';
import { stepBack } from '../ui/input';
import { explain } from '../ui/refusals';
import type { View } from '../ui/view';
import { hasCallOuts, sayIn, summaryOf } from './contest';
import type { ConfigurableController, GameResult, RoomState } from './controller';
import { dialler, FIRST_LINK, isLocked, type Link, type LinkEvent, type SocketLike, stepLink } from './link';
import { leftOf, type Mirror, mirrorOf, recordToShow, updated } from './mirror';
import { after, type Job, runMachine } from './shell';
import {
  controllerOf,
  createTable,
  hopJob,
  isMidTurn,
  isPlayersTurn,
  narrate,
  type PlayerEvent,
  readDisplay,
  restartTurn,
  showHop,
  showMove,
  startTurn,
  stopHere,
  type Table,
  tapPoint,
  type Turn,
  viewer,
} from './turn';

const SECOND = 1000;

export function joinRoom<M extends AnyMatch, P extends string>(
  definition: GameDefinition,
  connect: () => SocketLike,
  options: WordingOptions = {},
): ConfigurableController<RoomState<M, P>, WordingOptions> {
  checkCallback('connect', connect ?? null);
  checkOptions(options, { wording: {} });
  const viewOf = viewer();
  const linkJobs = dialler(connect);
  const shell = runMachine<Online, OnlineEvent, RoomState<M, P>>({
    first: { ...FIRST_ONLINE, table: readDisplay(options)(createTable(definition)) },
    step: (model, event) => stepOnline(model, event, Date.now()),
    jobs: (model) => [
      ...linkJobs(model.link, model.isBehind ? [...model.outbox, { type: 'sync' }] : model.outbox),
      !!model.board && hopJob(model.table, model.board.turn),
      tickJob(model),
    ],
    show: (model) => show(model, model.board && viewOf(model.table, model.board.turn)) as RoomState<M, P>,
  });
  return {
    ...controllerOf(shell),
    configure(changes) {
      checkOptions(changes, { wording: {} });
      shell.dispatch({ type: 'configure', display: readDisplay(changes) });
    },
  };
}

/** Wakes the model each time that the main clock passes a whole second. */
function tickJob({ mirror, link, now, ticks }: Online): Job<OnlineEvent> | false {
  const left = mirror && !isLocked(link) && leftOf(mirror.timeLeftMs, mirror, now);
  return !!left && after(`tick ${mirror.heardAt} ${ticks}`, left % SECOND || SECOND, { type: 'tick' });
}

function show(model: Online, shown: View | null): RoomState {
  const { table, link, mirror, board, outbox, now } = model;
  const say = sayIn(table.wording);
  const message =
    troubleOf(model, say) ??
    (mirror && board && shown ? messageOf(table, mirror, board.turn, shown, say) : say('connecting'));
  const sides = mirror?.side ? [mirror.side] : [];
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
      undo: isYours && isMidTurn(board.turn),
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
    sides,
    count: isCounting ? countAt(clock(mirror.timeLeftMs) ?? 0) : null,
    busy: false,
    message,
    ...(board && shown
      ? narrate(board.turn, shown, message, sides, say)
      : { announcement: '', messages: bySide(() => message), cues: [] }),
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

function messageOf(
  { wording }: Table,
  mirror: Mirror,
  turn: Turn,
  { result, prompt }: View,
  say: Say,
): string {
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
  if (turn.notice) return turn.notice(wording);
  if (isPlayersTurn(turn) || turn.hops.length > 0) return prompt.text;
  if (!connected[otherSide(side)]) return say('rivalAway', names);
  return phase === 'countdown' ? say('getReady') : prompt.text;
}

export type Unsent = Extract<LiveClientMessage, { round?: number }>;

export interface Online {
  readonly table: Table;
  readonly link: Link;
  readonly mirror: Mirror | null;
  /** Whether the mirror has missed a change. */
  readonly isBehind: boolean;
  /** What the player has done, and the referee has yet to answer. */
  readonly outbox: readonly Unsent[];
  /** The board, which lags behind the mirror while the rival's hops are shown. */
  readonly board: Board | null;
  readonly now: number;
  /** Counts the ticks of the clocks. */
  readonly ticks: number;
}

interface Board {
  readonly turn: Turn;
  /** Where in the room's play that turn is. */
  readonly round: number;
  readonly ply: number;
}

type OnlineEvent =
  | LinkEvent
  | PlayerEvent
  | { readonly type: 'configure'; readonly display: (table: Table) => Table }
  | { readonly type: 'hop' | 'tick' };

const FIRST_ONLINE: Omit<Online, 'table'> = {
  link: FIRST_LINK,
  mirror: null,
  isBehind: false,
  outbox: [],
  board: null,
  now: 0,
  ticks: 0,
};

function stepOnline(before: Online, event: OnlineEvent, now: number): Online {
  const model = react(
    before.table,
    withTurn({ ...before, now }, (turn) => ({ ...turn, cues: [] })),
    event,
  );
  const { mirror, link, outbox } = model;
  if (!mirror) return model;
  const table = { ...model.table, callOuts: hasCallOuts(mirror.match), facing: mirror.side ?? 'red' };
  return {
    ...model,
    table,
    outbox: isLocked(link) ? [] : outbox.filter((request) => isOpen(request, mirror)),
    board: catchUp(table, model, mirror),
  };
}

function react(table: Table, model: Online, event: OnlineEvent): Online {
  switch (event.type) {
    case 'configure':
      return { ...model, table: event.display(table) };
    case 'tap':
      return enter(model, (turn) => tapPoint(table, turn, event.point));
    case 'stop':
      return enter(model, (turn) => stopHere(table, turn));
    case 'undo':
      return enter(model, (turn) => ({
        ...turn,
        input: stepBack(table.definition, turn.input),
        notice: null,
      }));
    case 'resign':
      return send(model, { type: 'resign' });
    case 'next':
      return send(model, { type: 'rematch' });
    case 'redo':
    case 'hint':
      return model;
    case 'hop':
      return withTurn(model, (turn) => showHop(table, turn));
    case 'tick':
      return { ...model, ticks: model.ticks + 1 };
    case 'heard':
      return hear(
        table,
        { ...model, link: stepLink(model.link, event) },
        event.message as unknown as AnyLiveMessage,
      );
    default:
      return { ...model, link: stepLink(model.link, event) };
  }
}

function withTurn(model: Online, change: (turn: Turn) => Turn): Online {
  const { board } = model;
  return board ? { ...model, board: { ...board, turn: change(board.turn) } } : model;
}

function send(model: Online, request: Unsent): Online {
  return { ...model, outbox: [...model.outbox, { ...request, round: model.mirror?.round }] };
}

function enter(model: Online, change: (turn: Turn) => Turn): Online {
  if (!model.board || !isPlayersTurn(model.board.turn)) return model;
  const next = withTurn(model, change);
  const move = next.board?.turn.input.move;
  return move ? send(next, { type: 'move', ply: model.board.ply, move: formatMove(move) }) : next;
}

function hear(table: Table, model: Online, message: AnyLiveMessage): Online {
  const { mirror, now } = model;
  const revision = mirror?.revision ?? -1;
  switch (message.type) {
    case 'state': {
      if (message.revision < revision) return model;
      const fresh = mirrorOf(table.definition, message, now);
      return fresh
        ? { ...model, mirror: fresh, isBehind: false }
        : { ...model, link: { ...model.link, connection: 'refused' } };
    }
    case 'update': {
      if (message.revision <= revision) return model;
      const fresh = mirror && updated(table.definition, mirror, message, now);
      return fresh ? { ...model, mirror: fresh } : { ...model, isBehind: true };
    }
    case 'pong':
      return message.revision > revision ? { ...model, isBehind: true } : model;
    case 'accepted':
    case 'refused':
      return takeAnswer(model, message);
    default:
      return model;
  }
}

function takeAnswer(model: Online, answer: Exclude<LiveAnswer, { type: 'pong' }>): Online {
  const { round = 0 }: Partial<typeof answer> = answer;
  const outbox = model.outbox.filter(
    (request) => !(request.type === 'move' && request.ply === answer.ply && request.round === round),
  );
  if (outbox.length === model.outbox.length) return model;
  if (answer.type === 'accepted') return { ...model, outbox };
  return withTurn({ ...model, outbox, isBehind: true }, (turn) =>
    restartTurn(turn, (wording) => explain(answer, wording)),
  );
}

/** Whether the room has yet to show what a request asks for. */
function isOpen(request: Unsent, { round, phase, ply, offer, side }: Mirror): boolean {
  if (request.round !== round) return false;
  if (request.type === 'rematch') return offer !== side;
  return phase !== 'over' && (request.type === 'resign' || request.ply === ply);
}

/** Brings the board to where the mirror is. A turn in progress is kept unless the game itself has changed. */
function catchUp(table: Table, { board, link, outbox, now }: Online, mirror: Mirror): Board {
  const { round, ply, phase, side, match } = mirror;
  const record = recordToShow(mirror, now);
  const mayPlay =
    !!side && phase === 'playing' && !isLocked(link) && !outbox.some(({ type }) => type === 'resign');
  const fresh = (cues?: Turn['cues']): Board => ({
    round,
    ply,
    turn: startTurn(table, record, mayPlay ? [side] : [], cues),
  });
  if (board?.round !== round) return fresh();

  const { input, hops, cues } = board.turn;
  if (ply === board.ply) {
    const isSameTurn = input.record.result === record.result && input.sides.length > 0 === mayPlay;
    return isSameTurn && !(input.move && isLocked(link)) ? board : fresh();
  }
  // A board that is more than one move behind skips to the end.
  if (ply !== board.ply + 1 || input.record.result !== '*' || input.move) return fresh(cues);
  if (hops.length > 0) return board;
  const played = findPly(match, board.ply);
  const turn = showMove(table, board.turn, played.record.moves[played.index]);
  return turn.input.move ? fresh(turn.cues) : { ...board, turn };
}
