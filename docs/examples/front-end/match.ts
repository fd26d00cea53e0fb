// Hourglass Jump at this device, against a friend or the bot.

import { formatMove, hourglass, type Side } from 'hourglass-jump';
import {
  botTurn,
  buyHint,
  canUndo,
  createMatch,
  currentRecord,
  HINT,
  humanSides,
} from 'hourglass-jump/match';
import { nextGame, playMatch, undoMatch, type Match, type MatchOptions } from 'hourglass-jump/match';
import { connectBot } from 'hourglass-jump/worker';
import { drawHint } from './board';
import { byId, pause } from './dom';
import { PURSE, save, saved } from './saved';
import { present, say, type Table } from './screen';

const bot = connectBot(() => new Worker('hourglass-worker.js', { type: 'module' }));

export const SIDE_NAMES = { red: 'Red', blue: 'Blue' };

export function startMatch(options: MatchOptions): void {
  const match = createMatch(options);
  save({ options, coins: PURSE });
  showMatch(match, { countsDown: true });
}

export function showMatch(match: Match, { countsDown = false } = {}): void {
  save({ mode: 'match', match });
  const sides = humanSides(match);
  const botOptions = botTurn(match);
  const who = (side: Side): string =>
    sides.length === 2 ? SIDE_NAMES[side] : sides.includes(side) ? 'You' : 'Bot';
  const sale = buyHint(match, { coins: HINT.coins });
  const table: Table = {
    ...tableFor(match, who),
    sides,
    facing: sides[0],
    banner: bannerFor(match),
    actions: {
      undo: canUndo(match) && { label: 'Undo', run: () => showMatch(undoMatch(match)) },
      hint: sale.ok
        ? { label: hintLabel(), run: (signal) => showHint(match, signal) }
        : sale.code === 'no-hints'
          ? undefined
          : false,
    },
    think: botOptions && ((signal) => bot.chooseMove(match.game, { ...botOptions, signal })),
    play: (move) => showMatch(playMatch(match, move)),
  };
  present(table, { countsDown });
}

/** What a match shows, online or not. */
export function tableFor(
  match: Match,
  who: (side: Side) => string,
): Pick<Table, 'title' | 'definition' | 'record' | 'callOuts' | 'names'> {
  const name = (side: Side): string =>
    who(side) + (match.options.games > 1 ? ` · ${match.wins[side]} won` : '');
  return {
    title: 'Hourglass Jump',
    definition: hourglass,
    record: currentRecord(match),
    callOuts: match.options.callOuts,
    names: { red: name('red'), blue: name('blue') },
  };
}

function bannerFor(match: Match): Table['banner'] {
  if (match.winner) {
    const again = {
      label: 'Play again',
      run: () => startMatch({ ...match.options, seed: undefined, starter: saved.options.starter }),
    };
    return { text: `${SIDE_NAMES[match.winner]} wins the match!`, action: again };
  }
  const next = { label: 'Next game', run: () => showMatch(nextGame(match), { countsDown: true }) };
  return match.status === 'playing'
    ? undefined
    : { text: `Red ${match.wins.red}, Blue ${match.wins.blue}`, action: next };
}

const hintLabel = (): string => `Hint (${HINT.coins} of ${saved.coins})`;

async function showHint(match: Match, signal: AbortSignal): Promise<void> {
  const move = await bot.hint(match.game, { signal });
  // The sale comes second, so a hint that is never shown is never paid for.
  const sale = buyHint(match, { coins: saved.coins });
  if (!sale.ok) return say(sale.message);
  save({ coins: sale.coins });
  byId('hint').textContent = hintLabel();
  say(`Try ${formatMove(move)}. ${sale.coins} coins left.`);
  drawHint(move);
  await pause(sale.showMs, signal);
  drawHint(null);
}
