// Online play, as a pure function of a model, an event and the time.

import { formatMove } from '../board/move-text';
import type { AnyLiveMessage, LiveAnswer, LiveClientMessage } from '../referee/live-messages';
import { findPly } from '../referee/requests';
import { stepBack } from '../ui/input';
import { explain } from '../ui/refusals';
import { hasCallOuts } from './contest';
import { FIRST_LINK, isLocked, stepLink, type Link, type LinkEvent } from './link';
import { mirrorOf, recordToShow, updated, type Mirror } from './mirror';
import type { PlayerEvent } from './shell';
import {
  isPlayersTurn,
  showHop,
  showMove,
  startTurn,
  stopHere,
  tapPoint,
  type Table,
  type Turn,
} from './turn';

export type Request = Extract<LiveClientMessage, { round?: number }>;

export interface Online {
  readonly link: Link;
  readonly mirror: Mirror | null;
  /** Whether the mirror has missed a change. */
  readonly isBehind: boolean;
  /** What the player has done, and the referee has yet to answer. */
  readonly outbox: readonly Request[];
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

export type OnlineEvent = LinkEvent | { readonly type: 'hop' | 'tick' };

export const FIRST_ONLINE: Online = {
  link: FIRST_LINK,
  mirror: null,
  isBehind: false,
  outbox: [],
  board: null,
  now: 0,
  ticks: 0,
};

export function stepOnline(
  language: Omit<Table, 'callOuts'>,
  before: Online,
  event: OnlineEvent | PlayerEvent,
  now: number,
): Online {
  const table = { ...language, callOuts: !!before.mirror && hasCallOuts(before.mirror.match) };
  const model = react(
    table,
    withTurn({ ...before, now }, (turn) => ({ ...turn, cues: [] })),
    event,
  );
  const { mirror, link, outbox } = model;
  if (!mirror) return model;
  return {
    ...model,
    outbox: isLocked(link) ? [] : outbox.filter((request) => isOpen(request, mirror)),
    board: catchUp(table, model, mirror),
  };
}

function react(table: Table, model: Online, event: OnlineEvent | PlayerEvent): Online {
  switch (event.type) {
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

function send(model: Online, request: Request): Online {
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
      return takeAnswer(table, model, message);
    default:
      return model;
  }
}

function takeAnswer(
  { wording }: Table,
  model: Online,
  answer: Exclude<LiveAnswer, { type: 'pong' }>,
): Online {
  const { round = 0 }: Partial<typeof answer> = answer;
  const outbox = model.outbox.filter(
    (request) => !(request.type === 'move' && request.ply === answer.ply && request.round === round),
  );
  if (outbox.length === model.outbox.length) return model;
  if (answer.type === 'accepted') return { ...model, outbox };
  return withTurn({ ...model, outbox, isBehind: true }, (turn) => {
    const { record, game, sides } = turn.input;
    return {
      ...turn,
      input: { record, game, sides, taps: [], move: null },
      notice: explain(answer, wording),
    };
  });
}

/** Whether the room has yet to show what a request asks for. */
function isOpen(request: Request, { round, phase, ply, offer, side }: Mirror): boolean {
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
    turn: startTurn(table.definition, record, mayPlay ? [side] : [], cues),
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
