// The sounds and animations that a controller's cues set off.

import { otherSide, type Side } from 'hourglass-jump';
import type { Cue } from 'hourglass-jump/ui';
import { byId, make } from './dom';
import { tokenSvg } from './picture';
import { playSound } from './sounds';

const isMotionWelcome = (): boolean => !matchMedia('(prefers-reduced-motion: reduce)').matches;

export function playCue(cue: Cue): void {
  playSound(cue.type === 'call-out' ? cue.name : cue.type);
  if (cue.type === 'call-out') showSticker(cue.text);
  if (!isMotionWelcome()) return;
  if (cue.type === 'capture') flyToRack(cue.point, cue.side);
  if (cue.type === 'drop') {
    document
      .querySelector(`.piece[data-point=${cue.to}] use`)
      ?.animate({ scale: [1.5, 1], opacity: [0, 1] }, 180);
  }
  if (cue.type === 'stuck') {
    byId('board').animate({ translate: ['0', '-9px', '8px', '-5px', '3px', '0'] }, 380);
  }
}

/**
 * Shows a call-out or a countdown number over the board, with a copy facing each player. The style sheet fades them
 * out, and shows the far copy only when two people share the device.
 */
export function showSticker(text: string): void {
  const copies = text ? [make('p', { ariaHidden: 'true' }, text), make('p', {}, text)] : [];
  byId('stickers').replaceChildren(...copies);
}

/** Animates a captured piece spinning into its captor's rack. */
function flyToRack(point: string, captor: Side): void {
  const from = byId(point).getBoundingClientRect();
  const to = document.querySelector(`[data-side=${captor}] .rack`)?.getBoundingClientRect();
  if (!from.width || !to?.width) return;
  const frame = (x: number, y: number, rest: string): string => `translate(${x}px, ${y}px) ${rest}`;
  const start = frame(from.x + from.width / 2, from.y + from.height / 2, 'rotate(0turn) scale(1)');
  const end = frame(to.right - 10, to.y + to.height / 2, 'rotate(1turn) scale(0.35)');
  const ghost = make('div', { className: 'flying', innerHTML: tokenSvg(otherSide(captor)) });
  ghost.style.width = `${0.72 * from.width}px`;
  fly(ghost, { transform: [start, start, end] }, { duration: 520, easing: 'ease-in' });
}

export function throwConfetti(): void {
  if (!isMotionWelcome()) return;
  for (let index = 0; index < 48; index++) {
    const scrap = make('div', { className: 'flying confetti' });
    scrap.style.background = ['#f4bb3c', '#e0543f', '#3f7acb', '#2fa58b'][index % 4];
    const [x, drift] = [Math.random() * 100, Math.random() * 30 - 15];
    const transform = [
      `translate(${x}vw, -5vh) rotate3d(1, 1, 1, 0turn)`,
      `translate(${x + drift}vw, 105vh) rotate3d(1, 1, 1, ${2 + Math.random() * 3}turn)`,
    ];
    const timing = { duration: 1600 + Math.random() * 1200, delay: 400 + Math.random() * 700 };
    fly(scrap, { transform }, { ...timing, easing: 'ease-in', fill: 'backwards' });
  }
}

/** Shows an element above the page for the length of one animation. */
function fly(element: HTMLElement, frames: PropertyIndexedKeyframes, timing: KeyframeAnimationOptions): void {
  document.body.appendChild(element).animate(frames, timing).onfinish = () => element.remove();
}
