// A host and its links, on fake timers.

/**
 * How the sockets of each platform differ. docs/server.md names the sources.
 * `failure` lists the events of a dial that fails, `cannotCancel` says that closing does nothing before the socket
 * is open, and `delaysDials` that failed dials hold up the next, by half as long again each time.
 */
export const SOCKETS = {
  Chromium: { failure: ['error', 'close'] },
  Firefox: { failure: ['error', 'close'], delaysDials: true },
  'Node 22': { failure: ['error'] },
  ws: { failure: ['error', 'close'] },
  'React Native': { failure: ['error', 'close'], cannotCancel: true },
};

/** `fate(side)` gives the delays of the copies of one message: none to lose it, two to repeat it. */
export function createNetwork(api, options, fate = () => [10]) {
  const seated = {};
  const cutUntil = { red: 0, blue: 0 };
  const penalties = {};
  let timer;
  let count = 0;

  const network = {
    room: api.createRoom(options),
    /** The text that each side was sent. */
    sent: { red: [], blue: [] },
    /** When each side dialled. */
    dials: { red: [], blue: [] },
    /** While this is set, every dial fails at once. */
    isDown: false,
    /** No new connection gets through for `ms`, and the one that is open closes or falls silent for good. */
    cut(side, ms, isSilent) {
      cutUntil[side] = Date.now() + ms;
      const link = seated[side];
      if (!link) return;
      if (isSilent) link.isDead = true;
      else link.end(1006);
    },
    /** Stops the host with no word to the room. */
    crash() {
      network.isDown = true;
      clearTimeout(timer);
      for (const link of Object.values(seated)) link?.end(1006);
    },
    handle(event) {
      if (network.isDown) return;
      const { room, messages, wakeAt } = api.receiveLive(network.room, event, network.now());
      network.room = room;
      for (const { to, data } of messages) seated[to]?.deliver(JSON.stringify(data));
      clearTimeout(timer);
      if (wakeAt !== null) timer = setTimeout(() => network.handle({ type: 'tick' }), wakeAt - network.now());
    },
    now: () => Date.now(),
    connect:
      (side, { failure, cannotCancel, delaysDials, dialMs = () => 10 } = SOCKETS.Chromium) =>
      () => {
        const listeners = {};
        const connection = String(++count);
        const carry = (work) => fate(side).forEach((ms) => setTimeout(() => link.isDead || work(), ms));
        let isOpen = false;
        const link = {
          isDead: Date.now() < cutUntil[side],
          deliver(data) {
            network.sent[side].push(data);
            carry(() => listeners.message({ data }));
          },
          end(code) {
            if (link.isDead) return;
            link.isDead = true;
            if (seated[side] === link) seated[side] = undefined;
            setTimeout(() => listeners.close({ code }), 10);
            network.handle({ type: 'leave', side, connection });
          },
        };
        const { failedAt = 0, delayMs = 200 } = penalties[side] ?? {};
        network.dials[side].push(Date.now());
        setTimeout(
          () => {
            if (link.isDead) return;
            if (network.isDown) {
              link.isDead = true;
              if (delaysDials) {
                penalties[side] = { failedAt: Date.now(), delayMs: Math.min(60_000, 1.5 * delayMs) };
              }
              return failure.forEach((type) => listeners[type]({ code: 1006 }));
            }
            const old = seated[side];
            [seated[side], penalties[side], isOpen] = [link, undefined, true];
            network.handle({ type: 'join', side, connection });
            old?.end(4000);
            listeners.open({});
          },
          Math.max(0, failedAt + delayMs - Date.now()) + dialMs(),
        );
        return {
          addEventListener: (type, listener) => (listeners[type] = listener),
          send(text) {
            if (!isOpen) throw new Error('The socket is still connecting.');
            carry(() => network.handle({ type: 'message', side, data: JSON.parse(text) }));
          },
          close: () => (isOpen || !cannotCancel) && link.end(1000),
        };
      },
  };
  return network;
}
