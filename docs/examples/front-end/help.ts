// What opens over the board: how to play, and the review of a game.

import { formatMove, type Game, type Point } from 'hourglass-jump';
import { describeRules } from 'hourglass-jump/options';
import { gameAt, type GameRecord } from 'hourglass-jump/record';
import { renderSvg } from 'hourglass-jump/ui';
import { byId, make } from './dom';
import { MODES, type Mode } from './modes';
import { say, wording } from './words';

function show(...parts: HTMLElement[]): void {
  byId('sheet-text').replaceChildren(...parts);
  if (!byId<HTMLDialogElement>('sheet').open) byId<HTMLDialogElement>('sheet').showModal();
}

export function showRules(mode: Mode, options: object): void {
  const sections = describeRules(MODES[mode].definition.kind, options, wording());
  show(...sections.flatMap(({ heading, text }) => [make('h2', {}, heading), make('p', {}, text)]));
}

export async function showReview(mode: Mode, record: GameRecord<Game, Point>): Promise<void> {
  const { definition, bot } = MODES[mode];
  const wanted = new AbortController();
  byId('sheet').onclose = () => wanted.abort();
  show(make('p', {}, say('reviewing')));
  try {
    const reviews = await bot.review(record, { nodes: 20_000, signal: wanted.signal });
    const figures = reviews.flatMap(({ ply, move, best, verdict }) => {
      if (verdict === 'best' || verdict === 'good') return [];
      const game = gameAt(definition, record, ply);
      const caption = make(
        'figcaption',
        {},
        say(verdict, ply + 1, say(game.turn), formatMove(move), formatMove(best)),
      );
      return make(
        'figure',
        { innerHTML: renderSvg(definition, game, { move: best, wording: wording() }) },
        caption,
      );
    });
    show(
      make('h2', {}, say('review')),
      ...(figures.length > 0 ? figures : [make('p', {}, say('faultless'))]),
    );
  } catch {
    if (!wanted.signal.aborted) show(make('p', {}, say('reviewFailed')));
  }
}
