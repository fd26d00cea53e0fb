// The online controller's model, and how each event changes it. The model's parts each have their own file, and this
// file connects them.

import { formatMove } from '../../board/move-text';
import { type Move, moveKey } from '../../core/game';
import { type AnyServerMessage, type AnyStateMessage, CLOSE_CODES, type Answer } from '../referee/messages';
import { explain } from '../../ui/refusals';
import { undoText } from '../../controller/announcements';
import { advanceClock, type ClientClock, type DeviceTime } from './clock';
import { type Connection, type ConnectionEvent, connectionStatus, stepConnection } from './connection';
import { hasCallOuts } from '../../controller/game-mode';
import { acknowledge, enqueue, hasRequest, type Outbox, type PendingRequest, reconcile } from './outbox';
import { catchUp, isInHistory, type Playback } from './playback';
import {
  applyDial,
  applyPong,
  applyState,
  applyUpdate,
  isOutdated,
  type Replica,
  requestResync,
} from './replica';
import {
  type DisplayContext,
  enter,
  isPlayersTurn,
  type PlayerEvent,
  restartTurn,
  showHop,
  stopHere,
  type TurnState,
  undoStep,
  withAnnouncement,
} from '../../controller/turn';

export interface OnlineModel {
  readonly display: DisplayContext;
  readonly connection: Connection;
  readonly clock: ClientClock;
  readonly replica: Replica;
  readonly outbox: Outbox;
  /** `null` until the replica has a room. */
  readonly playback: Playback | null;
}

export type OnlineEvent =
  | ConnectionEvent
  | PlayerEvent
  | { readonly type: 'hop' }
  | { readonly type: 'tick'; readonly dueAt: number }
  | { readonly type: 'configure'; readonly update: (display: DisplayContext) => DisplayContext };

/** Returns the model after an event that happened at `time`. */
export function stepOnline(model: OnlineModel, event: OnlineEvent, time: DeviceTime): OnlineModel {
  const { clock, hasJumped } = advanceClock(model.clock, time, event.type === 'tick' ? event.dueAt : 0);
  const replica = hasJumped ? requestResync(model.replica) : model.replica;
  const withoutOldCues = updateTurn({ ...model, clock, replica }, (turn) => ({ ...turn, cues: [] }));
  return announceTakenBack(model.playback, followRoom(handleEvent(withoutOldCues, event)));
}

/**
 * Announces the moves that left the board since `before`, because the referee refused them or the server was rolled
 * back. Otherwise the move before them would be announced as if it had just been played.
 */
function announceTakenBack(before: Playback | null, model: OnlineModel): OnlineModel {
  const { playback } = model;
  if (!before || playback?.round !== before.round || playback.gameIndex !== before.gameIndex) return model;
  const [earlier, current] = [movesOnShow(before), movesOnShow(playback)];
  const isTakenBack =
    current.length < earlier.length && current.every((move, ply) => moveKey(move) === moveKey(earlier[ply]));
  if (!isTakenBack) return model;
  const text = undoText({ ...before.turn.input.record, moves: earlier }, current.length);
  return updateTurn(model, (turn) => withAnnouncement(model.display, turn, text, before.turn));
}

/** Returns the moves of the game on show, including the player's own move that the referee has yet to confirm. */
function movesOnShow({ turn: { input } }: Playback): readonly Move[] {
  return input.move ? [...input.record.moves, input.move] : input.record.moves;
}

function handleEvent(model: OnlineModel, event: OnlineEvent): OnlineModel {
  const { display, connection, replica, clock } = model;
  switch (event.type) {
    case 'configure':
      return { ...model, display: event.update(display) };
    case 'tap':
    case 'drag':
    case 'play':
      return handleInput(model, (turn) => enter(display, turn, event));
    case 'stop':
      return handleInput(model, (turn) => stopHere(display, turn));
    case 'undo':
      return handleInput(model, (turn) => undoStep(display, turn));
    case 'resign':
      return send(clearNotices(model), { type: 'resign' });
    case 'next':
      return send(clearNotices(model), { type: 'rematch' });
    case 'redo':
    case 'hint':
    case 'tick':
      return model;
    case 'hop':
      return updateTurn(model, (turn) => showHop(display, turn));
    case 'received':
      return handleMessage(
        { ...model, connection: stepConnection(connection, event) },
        event.message as unknown as AnyServerMessage,
      );
    case 'dialled':
      return {
        ...model,
        connection: stepConnection(connection, event),
        replica: applyDial(replica, clock.now),
      };
    default:
      return { ...model, connection: stepConnection(connection, event) };
  }
}

function updateTurn(model: OnlineModel, update: (turn: TurnState) => TurnState): OnlineModel {
  const { playback } = model;
  return playback ? { ...model, playback: { ...playback, turn: update(playback.turn) } } : model;
}

/** Clears the messages that stay on show until the player's next action. */
function clearNotices(model: OnlineModel): OnlineModel {
  return { ...model, outbox: { ...model.outbox, dropped: null } };
}

function send(model: OnlineModel, request: PendingRequest): OnlineModel {
  const { room } = model.replica;
  return room ? { ...model, outbox: enqueue(model.outbox, room, request) } : model;
}

/** Applies the player's input to the turn, and sends the move once it is complete. */
function handleInput(model: OnlineModel, update: (turn: TurnState) => TurnState): OnlineModel {
  const { display, playback } = model;
  if (!playback || !isPlayersTurn(playback.turn)) return model;
  const next = updateTurn(clearNotices(model), update);
  const move = next.playback?.turn.input.move;
  if (!move) return next;
  const seenPosition = display.definition.formatPosition(playback.turn.input.game);
  return send(next, { type: 'move', ply: playback.ply, move: formatMove(move), seenPosition });
}

function handleMessage(model: OnlineModel, message: AnyServerMessage): OnlineModel {
  const { display, replica, clock } = model;
  switch (message.type) {
    case 'state':
      return handleState(model, message);
    case 'update':
      return { ...model, replica: applyUpdate(display.definition, replica, message, clock.now) };
    case 'pong':
      // If the server lost an accepted move, the pong matches the replica, and only a `state` can settle the matter.
      return {
        ...model,
        replica: isAwaitingUpdate(model) ? requestResync(replica) : applyPong(replica, message),
      };
    case 'accepted':
    case 'refused':
      return handleAnswer(model, message);
    default:
      return model;
  }
}

/** Whether the board shows a move that the referee has accepted, but whose `update` has not arrived. */
function isAwaitingUpdate({ playback, outbox }: OnlineModel): boolean {
  return !!playback?.turn.input.move && !hasRequest(outbox, 'move');
}

function handleState(model: OnlineModel, state: AnyStateMessage): OnlineModel {
  const { display, connection, playback, outbox, clock } = model;
  const replica = applyState(display.definition, model.replica, state, clock.now);
  if (replica === model.replica) return model;
  if (!replica?.room) {
    // The room plays another game, which is as final as a refusal by the host.
    return {
      ...model,
      connection: stepConnection(connection, { type: 'closed', code: CLOSE_CODES.refused }),
    };
  }
  const { room } = replica;
  if (playback?.round !== room.round) return clearNotices({ ...model, replica, playback: null });

  const isAccepted = isAwaitingUpdate(model);
  const isMoveLost = isAccepted && playback.ply === room.ply && isOutdated(model.replica, clock.now);
  if (isInHistory(playback, room) && !isMoveLost) return { ...model, replica };
  // The server was rolled back. If a move was refused just now, this is why.
  const dropped = isAccepted || outbox.dropped === 'moveTooLate' ? 'moveRolledBack' : outbox.dropped;
  return { ...model, replica, playback: null, outbox: { ...outbox, dropped } };
}

function handleAnswer(model: OnlineModel, answer: Exclude<Answer, { type: 'pong' }>): OnlineModel {
  const outbox = acknowledge(model.outbox, answer.round, answer.ply);
  if (answer.type === 'accepted') return { ...model, outbox };
  // The client sends only what its replica allows, so any refusal suggests that the replica is out of date.
  const replica = requestResync(model.replica);
  if (outbox === model.outbox) return { ...model, replica };
  const dropped = answer.code === 'game-over' || answer.code === 'wrong-ply' ? 'moveTooLate' : null;
  return updateTurn({ ...model, outbox: { ...outbox, dropped }, replica }, (turn) =>
    restartTurn(model.display, turn, (wording) => explain(answer, wording)),
  );
}

/** Brings the display, the outbox and the playback into line with the replica. It runs after every event. */
function followRoom(model: OnlineModel): OnlineModel {
  const { replica, connection, clock } = model;
  const { room } = replica;
  if (!room) return model;
  const { side } = room;
  const display = { ...model.display, callOuts: hasCallOuts(room.match), facing: side ?? 'red' };
  const outbox = reconcile(display.definition, model.outbox, room, connectionStatus(connection));
  const isClosed = connection.state === 'closed';
  const mayPlay = side && room.phase === 'playing' && !isClosed && !hasRequest(outbox, 'resign');
  const playback = catchUp(display, model.playback, room, mayPlay ? [side] : [], clock.now);
  const next = { ...model, display, outbox, playback };
  return isClosed ? next : updateTurn(next, (turn) => showPendingMove(display, turn, outbox));
}

/** Puts a pending move back on the board, as is needed after a page reload. */
function showPendingMove({ definition }: DisplayContext, turn: TurnState, { pending }: Outbox): TurnState {
  const request = pending?.requests.find((each) => each.type === 'move');
  if (!request || turn.input.move) return turn;
  const result = definition.validateMove(turn.input.game, request.move);
  return result.ok ? { ...turn, input: { ...turn.input, taps: [], move: result.move } } : turn;
}
