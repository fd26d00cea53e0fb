// Derives the state that an app draws from the online controller's model.

import { bySide, otherSide, type Side, SIDES } from '../../core/sides';
import type { Say } from '../../core/wording';
import { PACE } from '../../match/options';
import { createInput } from '../../ui/input';
import { nameOf } from '../../ui/status';
import { type View, view as viewOf } from '../../ui/view';
import { connectionStatus, isOpen } from './connection';
import type { GameResult } from '../../controller/controller';
import type { OnlineStatus, RoomState } from './types';
import { matchSummary } from '../../controller/game-mode';
import type { OnlineModel } from './model';
import { hasRequest } from './outbox';
import type { Playback } from './playback';
import { remainingMs, type RoomSnapshot } from './replica';
import { isMidTurn, isPlayersTurn, narrate, phaseOf } from '../../controller/turn';
import { type OnlineKey, onlineTranslator } from './wording';

const SECOND = 1000;

/** The wording keys of the ways to lose off the board, for the loser, the winner and a spectator. */
const ENDING_KEYS = {
  resigned: { loser: 'youResigned', winner: 'rivalResigned', spectator: 'playerResigned' },
  timeout: { loser: 'youTimeout', winner: 'rivalTimeout', spectator: 'playerTimeout' },
  dropped: { loser: 'youDropped', winner: 'rivalDropped', spectator: 'playerDropped' },
} as const;

/** The model once the server has answered, with the view of its playback. */
interface Scene extends OnlineModel {
  readonly room: RoomSnapshot;
  readonly playback: Playback;
  readonly view: View;
  readonly say: Say<OnlineKey>;
}

/**
 * Returns the state that apps see.
 *
 * @param view - the view of the model's playback, or `null` if there is no playback yet
 */
export function selectRoomState(model: OnlineModel, view: View | null): RoomState {
  const { connection, outbox, playback, clock } = model;
  const { room } = model.replica;
  const say = onlineTranslator(model.display.wording);
  if (!room || !playback || !view) return stateBeforeJoining(model, say);

  const { turn } = playback;
  const message = connectionMessage(model, say) ?? gameMessage({ ...model, room, playback, view, say });
  const sides = room.side ? [room.side] : [];
  // A winning move has no result until the room has confirmed it.
  const result = turn.input.move ? null : gameResult(room, view);
  const isClosed = connection.state === 'closed';
  const isSeated = !isClosed && !!room.side;
  const isRunning = room.phase === 'countdown' || room.phase === 'playing';
  const isCounting = !isClosed && room.phase === 'countdown' && playback.ply === room.ply && !result;
  const hasOffered = room.offer === room.side || hasRequest(outbox, 'rematch');
  return {
    value: room.match,
    view,
    phase: phaseOf(turn, !!result, isCounting),
    can: {
      stop: view.canStop,
      undo: isMidTurn(turn),
      redo: false,
      hint: false,
      next: isSeated && !!result && room.phase === 'over' && !hasOffered,
      resign: isSeated && isRunning && !hasRequest(outbox, 'resign'),
    },
    sides,
    count: isCounting ? countdownNumber(remainingMs(room.timeLeftMs, room, clock.now)) : null,
    busy: false,
    message,
    ...narrate(turn, view, message, sides, model.display.wording),
    coins: 0,
    hint: null,
    result,
    online: roomStatus(model),
  };
}

function stateBeforeJoining(model: OnlineModel, say: Say<OnlineKey>): RoomState {
  const message = connectionMessage(model, say) ?? say('connecting');
  return {
    value: null,
    view: null,
    phase: 'waiting',
    can: { stop: false, undo: false, redo: false, hint: false, next: false, resign: false },
    sides: [],
    count: null,
    busy: false,
    message,
    announcement: '',
    messages: bySide(() => message),
    cues: [],
    coins: 0,
    hint: null,
    result: null,
    online: roomStatus(model),
  };
}

function roomStatus({ connection, replica: { room }, outbox, clock }: OnlineModel): OnlineStatus {
  // The server may have paused its clocks, so they are unknown while we are offline and once they seem to reach zero.
  const shownClock = (duration: number | null = null): number | null => {
    const leftMs = room && isOpen(connection) ? remainingMs(duration, room, clock.now) : 0;
    return leftMs > 0 ? SECOND * Math.ceil(Math.round(leftMs) / SECOND) : null;
  };
  // Hide pending requests once the connection is replaced or refused. The outbox keeps them, because the client
  // reconnects if an orphaned socket turns out to be the cause.
  const isClosed = connection.state === 'closed';
  const pending = isClosed ? null : outbox.pending;
  return {
    connection: connectionStatus(connection),
    unsent: pending !== null,
    pending,
    isInviting: !isClosed && !!room?.side && room.phase === 'waiting' && room.round === 0,
    isRivalHere: !!room && SIDES.every((side) => side === room.side || room.connected[side]),
    clocks: {
      timeLeftMs: room?.phase === 'playing' ? shownClock(room.timeLeftMs) : null,
      graceLeftMs: bySide((side) => shownClock(room?.graceLeftMs[side])),
    },
  };
}

function countdownNumber(leftMs: number): number {
  return Math.max(1, Math.min(PACE.countdown.length, Math.ceil(Math.round(leftMs) / PACE.countMs)));
}

function gameResult({ ending }: RoomSnapshot, { result, outcome }: View): GameResult | null {
  const offBoardEnding = ending === 'match' ? null : ending;
  return result && { winner: result.winner, ending: offBoardEnding ?? outcome?.reason ?? 'abandoned' };
}

/** Returns the message about the connection or an unsent request, if any. It takes priority over the game's. */
function connectionMessage(
  { connection, replica: { room }, outbox }: OnlineModel,
  say: Say<OnlineKey>,
): string | null {
  if (connection.state === 'closed') {
    return say(connection.reason === 'replaced' ? 'seatReplaced' : 'seatRefused');
  }
  if (isOpen(connection)) return outbox.pending && say('sending');
  if (!room || (room.phase === 'over' && !outbox.pending)) return null;
  if (hasRequest(outbox, 'resign')) return say('reconnectingResigning');
  return say(hasRequest(outbox, 'move') ? 'reconnectingUnsent' : 'reconnecting');
}

function gameMessage(scene: Scene): string {
  const { room, playback, view, say } = scene;
  if (playback.turn.input.move) return say('sending');
  if (room.phase === 'waiting') return say('inviting');
  if (view.result) return room.side ? resultMessage(scene, room.side) : endingMessage(scene);
  return withMissedGame(scene, room.side ? playMessage(scene, room.side) : view.prompt.text);
}

function playMessage(scene: Scene, side: Side): string {
  const { display, room, playback, view, say } = scene;
  const { turn } = playback;
  if (turn.notice) return turn.notice(display.wording);
  if (!isPlayersTurn(turn) && turn.hops.length === 0) {
    if (!room.connected[otherSide(side)]) return say('rivalAway', sideNames(scene, otherSide(side)));
    if (room.phase === 'countdown') return say('getReady');
  }
  return withDroppedRequest(scene, view.prompt.text);
}

/** Says how the game or the match ended, and who has offered a rematch. */
function resultMessage(scene: Scene, side: Side): string {
  const { room, say } = scene;
  const result = withDroppedRequest(scene, endingMessage(scene));
  if (!room.offer) return result;
  const values = { ...sideNames(scene, otherSide(side)), result };
  if (room.offer !== side) return say('rivalOffers', values);
  return say(room.connected[otherSide(side)] ? 'youOffer' : 'rivalGone', values);
}

function endingMessage(scene: Scene): string {
  const { room, playback, view, say } = scene;
  const { match, ending, winner, side } = room;
  if (!ending || ending === 'match') {
    return matchSummary(match, playback.turn.input.record, view.prompt.text, say);
  }
  // `{side}` is the player's rival or, for a spectator, the loser.
  const names = sideNames(scene, otherSide(side ?? winner ?? 'red'));
  if (ending === 'abandoned') return say('abandoned', names);
  const keys = ENDING_KEYS[ending];
  if (!side) return say(keys.spectator, names);
  return say(winner === side ? keys.winner : keys.loser, names);
}

/** Returns the values of the `{side}` and `{winner}` placeholders. */
function sideNames({ room: { winner }, say }: Scene, side: Side): { side: string; winner: string } {
  return { side: nameOf(side, say), winner: winner ? nameOf(winner, say) : '' };
}

/** Adds to `message` that the player's last request was dropped, if it was. */
function withDroppedRequest({ outbox: { dropped }, say }: Scene, message: string): string {
  return dropped ? say(dropped, { message }) : message;
}

/** Adds to `message` how the previous game ended, if the player missed that. */
function withMissedGame({ display, room, playback: { missedGame }, say }: Scene, message: string): string {
  if (!missedGame) return message;
  const { definition, wording } = display;
  const { prompt } = viewOf(definition, createInput(definition, missedGame), { wording });
  const result = matchSummary(room.match, missedGame, prompt.text, say);
  return say('previousGame', { result, message });
}
