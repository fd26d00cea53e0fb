// The first screen, which is also the menu: a card for each game, and one for the Yoté run.

import type { Match } from 'hourglass-jump/match';
import { createRun } from 'hourglass-jump/yote/run';
import { byId, set, setMarkup } from './dom';
import { showRules } from './help';
import { drawLadder } from './ladder';
import { HAS_ONLINE_PLAY } from './online';
import { diagramSvg } from './picture';
import { saved } from './saved';
import { openSetup, optionsOf, type Start } from './setup';
import { say } from './words';

const COVERS = { match: {}, yote: { position: 'b3r1/2b3/r3b1/2r3/1b2r1 r 8 8 4' } };

export function drawHome(start: Start): void {
  for (const mode of ['match', 'yote'] as const) {
    const match = saved[mode] as Match | undefined;
    const isUnfinished = !!match && match.status !== 'over';
    const setUp = (): void => openSetup(mode, start);
    // The dialog says what is wrong with options that cannot be played.
    const play = (): unknown =>
      start(isUnfinished ? { mode } : { mode, options: optionsOf(mode) }).catch(setUp);
    const help = async (): Promise<void> => showRules(mode, isUnfinished ? match.options : optionsOf(mode));
    setMarkup(`picture-${mode}`, diagramSvg(mode, COVERS[mode]));
    set(`picture-${mode}`, { onclick: play });
    set(`play-${mode}`, { textContent: say(isUnfinished ? 'resume' : 'play'), onclick: play });
    set(`setup-${mode}`, { textContent: say(isUnfinished ? 'newMatch' : 'options'), onclick: setUp });
    set(`help-${mode}`, { onclick: () => help().catch(setUp) });
    set(`last-${mode}`, { hidden: !match || isUnfinished, onclick: () => start({ mode }) });
  }

  const isOver = saved.run.status === 'over';
  const run = isOver ? createRun({ stats: saved.run.stats }) : saved.run;
  drawLadder('home-ladder', run);
  set('play-run', { textContent: say(run.level > 1 || run.record.moves.length > 0 ? 'resume' : 'startRun') });
  byId('play-run').onclick = () => start({ mode: 'run', run: isOver ? run : undefined });
  set('no-online', { hidden: HAS_ONLINE_PLAY });
}
