// The controller for online play. It connects the model to a store, and lists the effects that the model needs.

import type { GameDefinition } from '../../core/game';
import { checkCallback, checkOptions } from '../../core/options';
import type { WordingOptions } from '../../core/wording';
import type { AnyMatch } from '../../match/match';
import { PACE } from '../../match/options';
import type { ClientMessage } from '../referee/messages';
import { readDeviceTime, startClock } from './clock';
import { INITIAL_CONNECTION } from './connection';
import type { Controller } from '../../controller/controller';
import type { JoinOptions, RoomState } from './types';
import { connectionEffects, type SocketLike } from './sockets';
import { selectRoomState } from './display';
import { type OnlineEvent, type OnlineModel, stepOnline } from './model';
import { createOutbox } from './outbox';
import { EMPTY_REPLICA, remainingMs } from './replica';
import { createStore, type Effect, timer } from '../../controller/store';
import {
  controllerMethods,
  createDisplay,
  hopTimer,
  memoizedView,
  readDisplayOptions,
} from '../../controller/turn';

const SECOND = 1000;

/** Implements `joinRoom` for either game. */
export function joinRoom<M extends AnyMatch, P extends string>(
  definition: GameDefinition,
  connect: () => SocketLike,
  options: JoinOptions = {},
): Controller<RoomState<M, P>, WordingOptions> {
  checkCallback('connect', connect ?? null);
  checkOptions(options, { wording: {}, pending: {} });
  const viewOf = memoizedView();
  const socketEffects = connectionEffects(connect);
  const store = createStore<OnlineModel, OnlineEvent, RoomState<M, P>>({
    initial: {
      display: readDisplayOptions(options)(createDisplay(definition)),
      connection: INITIAL_CONNECTION,
      clock: startClock(readDeviceTime()),
      replica: EMPTY_REPLICA,
      outbox: createOutbox(options.pending),
      playback: null,
    },
    step: (model, event) => stepOnline(model, event, readDeviceTime()),
    effects: (model) => [...socketEffects(model.connection, requestsToSend(model)), ...timersOf(model)],
    select(model) {
      const view = model.playback && viewOf(model.display, model.playback.turn);
      return selectRoomState(model, view) as RoomState<M, P>;
    },
  });
  return {
    ...controllerMethods(store),
    configure(changes) {
      checkOptions(changes, { wording: {} });
      store.dispatch({ type: 'configure', update: readDisplayOptions(changes) });
    },
  };
}

function requestsToSend({ outbox, replica }: OnlineModel): ClientMessage[] {
  const { pending } = outbox;
  // Requests from before a page reload wait until they have been checked against the room.
  const requests =
    replica.room && pending ? pending.requests.map((request) => ({ ...request, round: pending.round })) : [];
  return replica.needsResync ? [...requests, { type: 'sync' }] : requests;
}

/** Returns timers for the rival's next hop, the end of a result's time on show, and the clock's next whole second. */
function timersOf(model: OnlineModel): (Effect<OnlineEvent> | false)[] {
  const { display, connection, playback } = model;
  const { room } = model.replica;
  const { now } = model.clock;
  if (!room || !playback) return [];
  const tickAt = (dueAt: number): Effect<OnlineEvent> =>
    timer(`tick ${dueAt}`, dueAt - now, { type: 'tick', dueAt });
  const leftMs = connection.state === 'closed' ? 0 : remainingMs(room.timeLeftMs, room, now);
  return [
    hopTimer({ ...display, pace: { ...PACE, hopMs: playback.hopMs } }, playback.turn),
    room.phase === 'countdown' && now < playback.resultUntil && tickAt(playback.resultUntil),
    leftMs > 0 && tickAt(now + (leftMs % SECOND || SECOND)),
  ];
}
