// Yoté's ladder.

import { connectBot } from 'hourglass-jump/worker';
import { yote } from 'hourglass-jump/yote';
import { createRun, endRun, nextLevel, playRun, rivalTurn, type Run } from 'hourglass-jump/yote/run';
import { save } from './saved';
import { present, type Table } from './screen';

const rival = connectBot(() => new Worker('yote-worker.js', { type: 'module' }));

export function statsOf({ stats }: Run): string {
  return `Wins ${stats.wins} · Best ${stats.best ?? '–'}`;
}

export function showRun(run: Run): void {
  save({ mode: 'run', run });
  const { level, game, status } = run;
  const rivalOptions = rivalTurn(run);
  present({
    title: `Yoté · move ${Math.min(game.moveLimit, Math.floor(game.movesMade / 2) + 1)} of ${game.moveLimit}`,
    definition: yote,
    record: run.record,
    sides: status === 'playing' ? ['red'] : [],
    facing: 'red',
    names: { red: statsOf(run), blue: `Level ${level}` },
    banner: bannerFor(run),
    actions: { resign: status !== 'over' && { label: 'Give up', run: () => showRun(endRun(run)) } },
    think: rivalOptions && ((signal) => rival.chooseMove(game, { ...rivalOptions, signal })),
    play: (move) => showRun(playRun(run, move)),
  });
}

function bannerFor(run: Run): Table['banner'] {
  if (run.status === 'cleared') {
    return {
      text: `Level ${run.level} cleared!`,
      action: { label: 'Next level', run: () => showRun(nextLevel(run)) },
    };
  }
  const again = { label: 'New run', run: () => showRun(createRun({ stats: run.stats })) };
  return run.status === 'over'
    ? { text: `The run is over, with a score of ${run.score}.`, action: again }
    : undefined;
}
