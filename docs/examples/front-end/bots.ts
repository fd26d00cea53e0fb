// Runs each game's bot in a worker, so that the page stays smooth while it thinks.

import { connectBot, type RemoteBot } from 'hourglass-jump/worker';

/** The bundled code of each game's worker. bundle.ts defines it. */
declare const WORKER_CODE: Readonly<Record<string, string>>;

export interface Bot extends RemoteBot {
  /** Called while `review` runs, with the fraction done so far. */
  onProgress?: (share: number) => void;
}

export function startBot(game: 'hourglass' | 'yote'): Bot {
  const url = URL.createObjectURL(new Blob([WORKER_CODE[game]], { type: 'text/javascript' }));
  const bot: Bot = connectBot(() => {
    const worker = new Worker(url);
    // A callback cannot be sent to a worker, so the worker posts its progress. `connectBot` ignores those messages.
    worker.addEventListener('message', ({ data }) => {
      if ('progress' in data) bot.onProgress?.(data.progress);
    });
    return worker;
  });
  return bot;
}
