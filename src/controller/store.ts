// The state container behind every controller and replay. It holds the model, notifies listeners, and runs exactly the
// effects that the model lists. An effect that is no longer listed is stopped, so it cannot deliver a stale event.

import { fail, isObject, quote } from '../core/errors';
import type { Controller } from './controller';

/** A timer, a call to the bot, or a socket. It starts when its key is first listed, and stops when the key is gone. */
export interface Effect<E> {
  readonly key: string;
  /** Starts the effect, and returns a function that stops it. */
  start(emit: (event: E) => void): () => void;
}

interface HasCues {
  readonly cues: readonly unknown[];
}

/**
 * The logic that a store runs.
 *
 * @typeParam M - the internal model
 * @typeParam E - the events that change the model
 * @typeParam S - the state that an app sees
 */
interface StoreLogic<M, E, S extends HasCues> {
  readonly initial: M;
  /** Returns the model after an event. */
  step(model: M, event: E): M;
  /** Lists the effects that should be running. `false` entries are skipped. */
  effects(model: M): readonly (Effect<E> | false)[];
  /** Derives the state from the model. */
  select(model: M): S;
}

/** Returns an effect that emits `event` after `ms` milliseconds. It restarts if `key` or `ms` changes. */
export function timer<E>(key: string, ms: number, event: E): Effect<E> {
  return {
    key: `${key} ${ms}`,
    start(emit) {
      const id = setTimeout(() => emit(event), ms);
      return () => clearTimeout(id);
    },
  };
}

/** A running store. */
export interface Store<E, S> extends Pick<Controller<S>, 'getState' | 'subscribe' | 'close'> {
  /**
   * Applies an event, unless `isAllowed` returns `false` for the state at the time of the event's turn in the queue.
   */
  dispatch(event: E, isAllowed?: (state: S) => boolean): void;
}

interface Subscriber<S> {
  readonly listener: (state: S) => void;
  /** The states that the listener has not been called with yet, oldest first. */
  readonly undelivered: S[];
}

/** Creates a store. Its effects run only while it has at least one subscriber. */
export function createStore<M, E, S extends HasCues>(logic: StoreLogic<M, E, S>): Store<E, S> {
  let model = logic.initial;
  let state = logic.select(model);
  let isClosed = false;
  let isFlushing = false;
  let areEffectsStale = false;
  const subscribers = new Set<Subscriber<S>>();
  /** The function that stops each running effect, by the effect's key. */
  const running = new Map<string, () => void>();

  /** The keys of the effects whose event was lost because `step` or `select` threw, as a wording function can. */
  const stalled = new Set<string>();

  /** An app's callback, such as `veto`, may call the controller during a step. Its event waits in this queue. */
  const queue: (() => void)[] = [];

  function runInOrder(task: () => void): void {
    if (isClosed) return;
    queue.push(task);
    if (queue.length > 1) return;
    try {
      for (const queued of queue) queued();
    } finally {
      queue.length = 0;
      flush();
    }
  }

  function dispatch(event: E, isAllowed?: (state: S) => boolean): void {
    runInOrder(() => {
      if (isAllowed?.(state) === false) return;
      applyEvent(event);
      // The app may have removed the cause, for example with `configure`. The next flush starts these effects again.
      for (const key of stalled) stopEffect(key);
    });
  }

  function applyEffectEvent(key: string, event: E): void {
    try {
      applyEvent(event);
    } catch (error) {
      stalled.add(key);
      throw error;
    }
  }

  /** If `step` or `select` throws, the model and the state stay as they were. */
  function applyEvent(event: E): void {
    const nextModel = logic.step(model, event);
    const nextState = reuseUnchanged(state, logic.select(nextModel));
    if (nextState !== state) for (const { undelivered } of subscribers) undelivered.push(nextState);
    model = nextModel;
    state = nextState;
  }

  /** Cues are only for listeners that were subscribed at the time. A screen that mounts later must not replay them. */
  function clearCues(): void {
    if (state.cues.length > 0) state = { ...state, cues: [] };
  }

  /**
   * Updates the effects and calls the listeners. If an effect or a listener dispatches an event, the state changes at
   * once, and the loop that is already running does the rest. The first error is rethrown at the end.
   */
  function flush(): void {
    areEffectsStale = true;
    if (isFlushing) return;
    isFlushing = true;
    const errors: unknown[] = [];
    for (;;) {
      const behind = [...subscribers].find(({ undelivered }) => undelivered.length > 0);
      try {
        if (areEffectsStale) syncEffects();
        else if (behind) behind.listener(behind.undelivered.shift() as S);
        else break;
      } catch (error) {
        errors.push(error);
      }
    }
    isFlushing = false;
    if (errors.length > 0) throw errors[0];
  }

  function syncEffects(): void {
    areEffectsStale = false;
    const wanted = subscribers.size > 0 ? logic.effects(model).filter((effect) => effect !== false) : [];
    for (const key of running.keys()) if (!wanted.some((effect) => effect.key === key)) stopEffect(key);
    // Starting an effect can dispatch an event, which makes the rest of `wanted` out of date.
    for (const effect of wanted) if (!areEffectsStale && !running.has(effect.key)) startEffect(effect);
  }

  function startEffect({ key, start }: Effect<E>): void {
    let isRunning = true;
    let stop: (() => void) | undefined = undefined;
    // Registered first, so that an effect that throws while it starts is not started over and over.
    running.set(key, () => {
      isRunning = false;
      stop?.();
    });
    stop = start((event) => {
      if (isRunning) runInOrder(() => applyEffectEvent(key, event));
    });
  }

  function stopEffect(key: string): void {
    const stop = running.get(key);
    running.delete(key);
    stalled.delete(key);
    stop?.();
  }

  return {
    getState: () => state,
    subscribe(listener) {
      if (typeof listener !== 'function') {
        fail('bad-option', `A listener must be a function, not ${quote(listener)}.`);
      }
      const subscriber = { listener, undelivered: [] };
      if (!isClosed) subscribers.add(subscriber);
      const unsubscribe = (): void => {
        subscribers.delete(subscriber);
        if (subscribers.size === 0) clearCues();
        flush();
      };
      clearCues();
      try {
        listener(state);
      } catch (error) {
        unsubscribe();
        throw error;
      }
      flush();
      return unsubscribe;
    },
    dispatch,
    close() {
      isClosed = true;
      subscribers.clear();
      flush();
    },
  };
}

/** Keeps the old object for each unchanged field, and for the whole state if nothing changed, so apps can use `===`. */
function reuseUnchanged<S extends HasCues>(old: S, fresh: S): S {
  const changes = Object.entries(fresh).filter(([key, part]) =>
    key === 'cues' ? fresh.cues.length > 0 : !isDeepEqual(part, old[key as keyof S]),
  );
  return changes.length === 0 ? old : { ...old, cues: fresh.cues, ...Object.fromEntries(changes) };
}

function isDeepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) {
    return Array.isArray(b) && a.length === b.length && a.every((each, at) => isDeepEqual(each, b[at]));
  }
  if (!isObject(a) || !isObject(b)) return false;
  for (const key in a) if (!isDeepEqual(a[key], b[key])) return false;
  for (const key in b) if (!(key in a) && b[key] !== undefined) return false;
  return true;
}
