import { pathToFileURL } from 'node:url';
import { hourglass, outcome, play, type Game } from 'hourglass-jump';
import { hint } from 'hourglass-jump/bot';
import { probe, solveClassic } from 'hourglass-jump/solver';
import { figure, inFreshProcess, median, ratio, report } from './measure';
import { releaseFile } from './release';
import { randomPositions } from './positions';

const RULE_SETS = [{}, { mustJump: true }, { safeCentre: true }, { mustJump: true, safeCentre: true }];

const nameOf = (rules: object): string => Object.keys(rules).join(' and ') || 'base rules';

/** Seconds, and the MB that the process grew by, in a fresh one. */
function solving(from: string, call: string): number[] {
  return inFreshProcess<number[]>(`
    import * as solver from '${from}';
    const [begun, before] = [performance.now(), process.memoryUsage.rss()];
    solver.${call};
    const peak = 1024 * process.resourceUsage().maxRSS;
    console.log(JSON.stringify([(performance.now() - begun) / 1000, (peak - before) / 1e6]));`);
}

export function solver(): void {
  const released = pathToFileURL(releaseFile('games/hourglass/solver.js')).href;
  const cases = [
    ['Classic', 'solveClassic()', 7],
    ['Tall, five pieces', 'solveEndgames({ pieces: 5 })', 5],
    ['Tall, six pieces', 'solveEndgames({ pieces: 6 })', 3],
  ] as const;
  for (const [name, call, length] of cases) {
    const rounds = Array.from({ length }, () => [
      ...solving('hourglass-jump/solver', call),
      ...solving(released, call),
    ]);
    const [seconds, megabytes, before] = [0, 1, 2].map((index) => rounds.map((round) => round[index]));
    report(
      `${name}: time, to the release`,
      ratio(seconds, before),
      '×',
      ['≤', 1.25],
      `${figure(median(seconds))} s`,
    );
    report(`${name}: added memory`, Math.max(...megabytes), 'MB', ['≤', 200]);
  }
}

export function hints(): void {
  for (const rules of RULE_SETS) {
    const solution = solveClassic(rules);
    const worth = (game: Game): number => {
      const end = outcome(game);
      return end ? (end.winner ? -1 : 0) : { win: 1, draw: 0, loss: -1 }[probe(solution, game).result];
    };
    // From the start, Safe centre would end every game at once.
    const position = 'safeCentre' in rules ? 'bbb/b.b/r/r.r/r.r b 0' : undefined;
    const samples = randomPositions(hourglass, { ...rules, position }, 1000);
    const kept = samples.filter(({ game }) => worth(game) + worth(play(game, hint(game))) === 0);
    report(
      `${nameOf(rules)}: result kept`,
      (100 * kept.length) / samples.length,
      '%',
      ['≥', 99.5],
      `${kept.length} of ${samples.length}`,
    );
  }
}
