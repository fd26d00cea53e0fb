/** A bar on standard error, drawn only for a terminal. */
export interface Progress {
  show(done: number): void;
  clear(): void;
}

const BAR_WIDTH = 30;
const REDRAW_MS = 100;

export function createProgress(total: number, label = ''): Progress {
  let drawnAt = 0;
  return {
    show(done) {
      if (!process.stderr.isTTY || Date.now() - drawnAt < REDRAW_MS) return;
      drawnAt = Date.now();
      process.stderr.write(
        `\r${label}${'█'.repeat((BAR_WIDTH * done) / total).padEnd(BAR_WIDTH, '░')} ${done}/${total}`,
      );
    },
    clear() {
      if (drawnAt) process.stderr.write('\r\x1b[K');
    },
  };
}
