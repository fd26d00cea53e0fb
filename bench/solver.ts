import { hourglass, outcome, play, type Game } from 'hourglass-jump';
import { hint } from 'hourglass-jump/bot';
import { probe, solveClassic } from 'hourglass-jump/solver';
import { inFreshProcess, report } from './measure';
import { randomPositions } from './positions';

const RULE_SETS = [{}, { mustJump: true }, { safeCentre: true }, { mustJump: true, safeCentre: true }];

const nameOf = (rules: object): string => Object.keys(rules).join(' and ') || 'base rules';

export function solver(): void {
  for (const rules of RULE_SETS) {
    const [seconds, added, size] = inFreshProcess<number[]>(`
      import { solveClassic } from 'hourglass-jump/solver';
      const [begun, before] = [performance.now(), process.memoryUsage.rss()];
      const { values } = solveClassic(${JSON.stringify(rules)});
      const peak = 1024 * process.resourceUsage().maxRSS;
      console.log(JSON.stringify([(performance.now() - begun) / 1000, (peak - before) / 1e6, values.byteLength / 1e6]));`);
    report(`${nameOf(rules)}: time`, seconds, 's', ['≤', 3]);
    report(`${nameOf(rules)}: added memory`, added, 'MB', ['≤', 100]);
    report(`${nameOf(rules)}: solution`, size, 'MB', ['≤', 4]);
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
