// A host and its links, on fake timers.

/** `fate(side)` gives the delays of the copies of one message: none to lose it, two to repeat it. */
export function createNetwork(api, options, fate = () => [10]) {
  const seated = {};
  const cutUntil = { red: 0, blue: 0 };
  let timer;
  let count = 0;

  const network = {
    room: api.createRoom(options),
    /** The text that each side was sent. */
    sent: { red: [], blue: [] },
    /** No new connection gets through for `ms`, and the one that is open closes or falls silent for good. */
    cut(side, ms, isSilent) {
      cutUntil[side] = Date.now() + ms;
      const link = seated[side];
      if (!link) return;
      if (isSilent) link.isDead = true;
      else link.end(1006);
    },
    handle(event) {
      const { room, messages, wakeAt } = api.receiveLive(network.room, event, Date.now());
      network.room = room;
      for (const { to, data } of messages) seated[to]?.deliver(JSON.stringify(data));
      clearTimeout(timer);
      if (wakeAt !== null) timer = setTimeout(() => network.handle({ type: 'tick' }), wakeAt - Date.now());
    },
    connect: (side) => () => {
      const listeners = {};
      const connection = String(++count);
      const carry = (work) => fate(side).forEach((ms) => setTimeout(() => link.isDead || work(), ms));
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
      setTimeout(() => {
        if (link.isDead) return;
        const old = seated[side];
        seated[side] = link;
        network.handle({ type: 'join', side, connection });
        old?.end(4000);
      }, 10);
      return {
        addEventListener: (type, listener) => (listeners[type] = listener),
        send: (text) => carry(() => network.handle({ type: 'message', side, data: JSON.parse(text) })),
        close: () => link.end(1000),
      };
    },
  };
  return network;
}
