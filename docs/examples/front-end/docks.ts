// Draws each player's dock: the bar with their name, their counters, their captures and the button that ends a chain.

import { otherSide, type Side } from 'hourglass-jump';
import type { View } from 'hourglass-jump/ui';
import { byId, make } from './dom';
import type { State } from './modes';
import { heapSvg, tokenSvg } from './picture';
import { botName, say } from './words';

export function drawDocks(state: State, view: View): void {
  drawDock(byId('near'), state.sides[0], state, view);
  drawDock(byId('far'), otherSide(state.sides[0]), state, view);
}

function drawDock(dock: HTMLElement, side: Side, state: State, view: View): void {
  const { value, sides } = state;
  const { hands, remaining, racks } = view;
  const [token, name, facts, rack, stop] = dock.querySelectorAll<HTMLElement>(
    '.token, .name, .facts, .rack, .stop',
  );
  const isToMove = view.turn === side && !view.result;
  const isHere = sides.includes(side);
  dock.dataset.side = side;
  dock.classList.toggle('to-move', isToMove);
  token.innerHTML = tokenSvg(side);

  name.replaceChildren(say(side));
  if (sides.length === 1) name.append(' ', make('small', {}, isHere ? say('you') : rivalName(side, state)));
  if (value?.kind === 'match' && value.options.games > 1) {
    const wins = value.wins[side];
    const pips = [1, 2].map((pip) => make('i', { className: pip <= wins ? 'won' : '' }));
    name.append(make('span', { className: 'wins', role: 'img', ariaLabel: say('won', wins) }, ...pips));
  }

  // Yoté's move limit decides many games, so it is always shown. A stand-off is announced only when it is near.
  const showsLimit = isHere && (remaining?.isNear || remaining?.unit === 'moves');
  facts.replaceChildren(hands ? say('hand', hands[side]) : '');
  if (showsLimit) facts.append(make('span', { className: 'remaining' }, hands ? ' · ' : '', remaining.text));

  rack.ariaLabel = say('captured', racks[side]);
  rack.innerHTML = racks[side] > 0 ? heapSvg(otherSide(side), racks[side]) + racks[side] : '';
  stop.hidden = !(isToMove && view.canStop);
}

/** Returns who the opponent is or, online, whether they are connected. */
function rivalName(side: Side, { value, online }: State): string {
  if (value?.kind === 'run') return say('level', value.level);
  if (!online) {
    return typeof value?.options.opponent === 'object' ? botName(value.options.opponent.level) : '';
  }
  const graceMs = online.clocks.graceLeftMs[side];
  if (graceMs) return say('away', graceMs / 1000);
  if (online.isInviting) return say('invited');
  return say(online.isRivalHere ? 'connected' : 'disconnected');
}
