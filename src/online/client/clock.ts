// The online client's own clock. Changing the device's time does not move it, and it notices when the device has slept.

import { now as monotonicTime } from '../../core/runtime';

/** A reading of the device's two clocks, in milliseconds. */
export interface DeviceTime {
  /** The monotonic clock cannot be set, but may stand still while the device sleeps. */
  readonly monotonic: number;
  readonly wall: number;
}

export interface ClientClock {
  /** Milliseconds since the client was created. */
  readonly now: number;
  /** The device's time when `now` was last advanced. */
  readonly lastReading: DeviceTime;
}

/** If the two clocks drift apart by more than this between two events, the device slept or its time was set. */
const MAX_DRIFT_MS = 1500;

/** Some timer always fires at least this often, so a longer gap between two events means that the device slept. */
const MAX_GAP_MS = 6000;

export function readDeviceTime(): DeviceTime {
  return { monotonic: monotonicTime(), wall: Date.now() };
}

export function startClock(reading: DeviceTime): ClientClock {
  return { now: 0, lastReading: reading };
}

/**
 * Advances the clock to a new reading. `hasJumped` means that the elapsed time cannot be trusted, so the client has
 * to ask the server for the room's clocks.
 *
 * @param atLeast - the time for which a timer was set. A timer can fire slightly early, and would then be set again
 *   for the same moment.
 */
export function advanceClock(
  { now: before, lastReading }: ClientClock,
  reading: DeviceTime,
  atLeast = 0,
): { readonly clock: ClientClock; readonly hasJumped: boolean } {
  const gap = reading.monotonic - lastReading.monotonic;
  const now = Math.max(before + Math.max(0, gap), atLeast);
  const drift = Math.abs(reading.wall - lastReading.wall - (now - before));
  return {
    clock: { now, lastReading: reading },
    hasJumped: gap < 0 || gap > MAX_GAP_MS || drift > MAX_DRIFT_MS,
  };
}
