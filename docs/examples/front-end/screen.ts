// Runs one turn on screen, whichever game it is and whoever plays it.

import { otherSide, type BySide, type GameDefinition, type Move, type Side } from 'hourglass-jump';
import { PACE } from 'hourglass-jump/match';
import type { GameRecord } from 'hourglass-jump/record';
import { createInput, cuesBetween, stages, stopChain, tap, view, type Input } from 'hourglass-jump/ui';
import { drawBoard, drawDock, drawHint, flyToRack, shakeBoard, showSticker } from './board';
import { byId, pause } from './dom';
import { saved } from './saved';
import { playSound } from './sounds';

export interface Action {
  readonly label: string;
  run(signal: AbortSignal): unknown;
}

/** What a match, a run or an online room puts on screen for one turn. */
export interface Table {
  readonly title: string;
  readonly definition: GameDefinition;
  readonly record: GameRecord;
  /** The sides that people play here. With both, the far dock faces the far player. */
  readonly sides: readonly Side[];
  readonly facing: Side;
  readonly names: BySide<string>;
  readonly callOuts?: boolean;
  readonly banner?: { readonly text: string; readonly action?: Action; readonly link?: string };
  readonly actions: Readonly<Partial<Record<'undo' | 'hint' | 'resign', Action | false>>>;
  /** On the bot's turn. */
  readonly think?: ((signal: AbortSignal) => Promise<Move>) | null;
  play(move: Move): void;
}

const STICKER_MS = 1300;

let table: Table;
let input: Input;
let turn = new AbortController();

/** Calls off whatever the last turn was waiting for, and starts this one. */
export function present(next: Table, { countsDown = false } = {}): void {
  turn.abort();
  turn = new AbortController();
  table = next;
  drawFrame();
  drawHint(null);
  attempt(async (signal) => {
    if (countsDown) {
      setInput(createInput(next.definition, next.record, { sides: [] }));
      for (const count of PACE.countdown) {
        showSticker(String(count), PACE.countMs);
        await pause(PACE.countMs, signal);
      }
    }
    setInput(createInput(next.definition, next.record, { sides: next.sides }));
    if (!next.think) return;
    const [move] = await Promise.all([next.think(signal), pause(PACE.botPauseMs, signal)]);
    await showMove(move);
    next.play(move);
  });
}

/** Shows a move that was made elsewhere, hop by hop. */
export async function showMove(move: Move): Promise<void> {
  const { signal } = turn;
  for (const stage of stages(table.definition, input, move)) {
    advanceTo(stage);
    await pause(PACE.hopMs, signal);
  }
}

export function say(text: string): void {
  byId('status').textContent = text;
}

function attempt(work: (signal: AbortSignal) => unknown): void {
  const { signal } = turn;
  (async () => work(signal))().catch((error: Error) => signal.aborted || say(error.message));
}

function enter(next: Input): void {
  if (next === input) return;
  advanceTo(next);
  if (next.move) table.play(next.move);
}

function advanceTo(next: Input): void {
  const cues = cuesBetween(table.definition, input, next, { callOuts: table.callOuts });
  setInput(next);
  for (const cue of cues) {
    if (saved.hasSound) playSound(cue);
    if (cue.type === 'capture') flyToRack(cue.point, cue.side);
    if (cue.type === 'call-out') showSticker(cue.text, STICKER_MS);
    if (cue.type === 'stuck') shakeBoard();
  }
}

function setInput(next: Input): void {
  input = next;
  const { definition, facing, names } = table;
  const shown = view(definition, input, { facing });
  drawBoard(shown, (point) => enter(tap(definition, input, point)));
  for (const [id, side] of [
    ['near', facing],
    ['far', otherSide(facing)],
  ] as const) {
    drawDock(byId(id), side, names[side], () => enter(stopChain(definition, input)));
  }
  say(shown.status);
}

function drawFrame(): void {
  const { title, sides, banner, actions } = table;
  byId('title').textContent = title;
  byId('far').classList.toggle('turned', sides.length === 2);
  byId('banner').hidden = !banner;
  byId('banner-text').textContent = banner?.text ?? '';
  Object.assign(byId('invite'), { hidden: !banner?.link, value: banner?.link ?? '' });
  drawButton('banner-action', banner?.action);
  for (const id of ['undo', 'hint', 'resign'] as const) drawButton(id, actions[id]);
}

/** An action that is left out is hidden, and one that is `false` is greyed. */
function drawButton(id: string, action: Action | false | undefined): void {
  const button = Object.assign(byId<HTMLButtonElement>(id), {
    hidden: action === undefined,
    disabled: !action,
  });
  if (action) Object.assign(button, { textContent: action.label, onclick: () => attempt(action.run) });
}
