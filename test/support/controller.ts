import { afterEach, beforeEach, vi } from 'vitest';
import { mix } from '../../src/core/random';

export function useFakeTimers() {
  beforeEach(() => void vi.useFakeTimers({ now: 1_000_000 }));
  afterEach(() => void vi.useRealTimers());
}

export const wait = (ms) => vi.advanceTimersByTimeAsync(ms);

/** Subscribes, and gives the list of the states that are heard. */
export function watch(controller) {
  const states = [];
  controller.subscribe((state) => states.push(state));
  return states;
}

export function tapAll(controller, points) {
  for (const point of points.split(' ')) controller.tap(point);
  return controller.getState();
}

/** Taps one of the points that carry the turn on. */
export function tapOn(controller, pick) {
  const marked = controller.getState().view?.points.filter(({ mark }) => mark && mark !== 'selected') ?? [];
  const landings = marked.filter(({ mark }) => mark !== 'movable');
  const jumps = landings.filter(({ mark }) => mark === 'jump');
  const points = [jumps, landings, marked].find(({ length }) => length > 0);
  if (points) controller.tap(points[mix(pick, 0) % points.length].point);
}
