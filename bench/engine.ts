// What `/engine` gives bot authors, and the search, against native code.

import { execFileSync } from 'node:child_process';
import { buildBaseline, figure, inFreshProcess, median, ratio, report } from './measure';

const GAMES = [
  ['classic', '', {}, 0.7],
  ['tall', '', { board: 'tall' }, 0.7],
  ['yote', '/yote', {}, 0.5],
] as const;

const ROUNDS = 7;

/** Each in a process of its own, as a bot for one game would be. */
function sideBySide(name: string, target: number, ours: string, other: () => number): void {
  const rounds = Array.from({ length: ROUNDS }, () => [inFreshProcess<number>(ours), other()]);
  const [rates, others] = [0, 1].map((side) => rounds.map((round) => round[side]));
  const detail = `${figure(median(rates) / 1e6)}M and ${figure(median(others) / 1e6)}M a second`;
  report(name, ratio(rates, others), '×', ['≥', target], detail);
}

const timed = (work: string): string => `
  ${work}();
  const begun = performance.now();
  console.log((1000 * ${work}()) / (performance.now() - begun));`;

export function cursor(): void {
  const baseline = buildBaseline();
  const games = 40_000;
  for (const [name, path, rules, target] of GAMES) {
    const ours = `
      import { createGame } from 'hourglass-jump${path}';
      import { createCursor } from 'hourglass-jump${path}/engine';
      const cursor = createCursor(createGame(${JSON.stringify(rules)}));
      let dice = 1;
      function playOut() {
        let plies = 0;
        for (let count; (count = cursor.generate()) > 0; plies++) {
          cursor.make(((dice = (Math.imul(dice, 1664525) + 1013904223) | 0) >>> 16) % count);
        }
        for (let ply = 0; ply < plies; ply++) cursor.unmake();
        return plies;
      }
      function playAll() {
        let moves = 0;
        for (let game = 0; game < ${games}; game++) moves += playOut();
        return moves;
      }
      ${timed('playAll')}`;
    sideBySide(`${name}: moves of random games`, target, ours, () => {
      const output = execFileSync(baseline, [name, 'playouts', String(games)], { encoding: 'utf8' });
      const { moves, seconds } = JSON.parse(output) as { moves: number; seconds: number };
      return moves / seconds;
    });
  }
}

export function nodes(): void {
  const baseline = buildBaseline();
  for (const [name, path, rules] of GAMES.slice(1)) {
    const ours = `
      import { createGame } from 'hourglass-jump${path}';
      import { search } from 'hourglass-jump${path}/bot';
      const think = () => search(createGame(${JSON.stringify(rules)}), { nodes: 1e6 }).nodes;
      ${timed('think')}`;
    sideBySide(`${name}: nodes from the start`, 0.5, ours, () => {
      const output = execFileSync(baseline, [name], { input: 'go nodes 4000000\n', encoding: 'utf8' });
      const [, visited, ms] = [...output.matchAll(/nodes (\d+) time (\d+)/g)].at(-1) ?? [];
      return (1000 * Number(visited)) / Number(ms);
    });
  }
}

/** What it costs to call out to a user's evaluation at each node. */
export function customBot(): void {
  for (const [name, path, rules] of GAMES.slice(1)) {
    const programOf = (search: string): string => `
      import { createGame } from 'hourglass-jump${path}';
      import { search } from 'hourglass-jump${path}/bot';
      import { countPoints, createBot, neighbours } from 'hourglass-jump${path}/engine';
      const evaluate = ({ own, rival }) => 100 * (countPoints(own) - countPoints(rival)) + countPoints(neighbours(own) & ~rival);
      const think = () => ${search}(createGame(${JSON.stringify(rules)}), { nodes: 1e6 }).nodes;
      ${timed('think')}`;
    sideBySide(
      `${name}: nodes with createBot, to search`,
      0.7,
      programOf('createBot({ evaluate }).search'),
      () => inFreshProcess(programOf('search')),
    );
  }
}
