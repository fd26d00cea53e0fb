// The table is the game on screen. It creates the controller, saves each change, and draws the game or its review.

import { byId, set } from './dom';
import { type Controls, hasBegun, type Mode, MODES, type State } from './modes';
import { attend, type Seat, takeSeat } from './online';
import { greetResult } from './result';
import { openReview, type Review } from './review';
import { PURSE, purseOf, save, saved, syncFromStorage } from './saved';
import { drawClocks, drawGame } from './screen';
import { wording } from './words';

export interface Table {
  readonly mode: Mode;
  /** The URL hash of an online match, and empty for a local game. */
  readonly address: string;
  readonly controller: Controls;
  /** Applies the current language and settings. */
  refresh(): void;
  /** Picks up what other tabs have saved. Returns `true` if one of them has continued this game. */
  sync(): boolean;
  close(): void;
}

function resumeSaved(mode: Mode): Controls {
  const { createController, bot } = MODES[mode];
  return createController(saved[mode] as never, { bot, coins: saved[purseOf(mode)], wording: wording() });
}

/** Opens an online seat, or else the saved game of `mode`. `onElsewhere` is called if another tab continues it. */
export function openTable(mode: Mode, seat: Seat | undefined, onElsewhere: () => void): Table {
  const controller = seat ? takeSeat(seat) : resumeSaved(mode);
  let review: Review | undefined;
  let last = controller.getState();
  const redraw = (): void => drawGame(mode, controller, { ...last, cues: [] }, seat);

  function sync(): boolean {
    const isElsewhere = syncFromStorage(mode) && !seat;
    if (isElsewhere) onElsewhere();
    else if (!seat && !last.hint) controller.configure({ coins: saved[purseOf(mode)] });
    return isElsewhere;
  }

  /** Saves a local game. Returns `false`, and saves nothing, if that would overwrite another tab's moves. */
  function saveChanges(before: State, { value, coins, hint }: State): boolean {
    // A hint is paid for once it has been seen, so that a reload cannot take it away.
    if (!hint && (before.hint || coins !== before.coins)) save({ [purseOf(mode)]: coins });
    if (value === before.value) return true;
    if (sync()) return false;
    save({ [mode]: value });
    const isNewMatch = before.value?.kind === 'match' && before.value.winner && !hasBegun(value);
    if (isNewMatch) controller.configure({ coins: PURSE });
    return true;
  }

  function closeReview(): void {
    review?.close();
    review = undefined;
  }

  byId('review').onclick = () => (review ??= openReview(mode, last));
  byId('rematch').onclick = controller.next;
  byId('done').onclick = () => {
    closeReview();
    redraw();
    byId('review').focus();
  };

  function update(state: State): void {
    const before = last;
    last = state;
    if (!seat && !saveChanges(before, state)) return;
    drawClocks(state);
    // The review hides the game's own message, which is where a rival's offer of a rematch appears.
    set('offer', { hidden: !seat });
    set('offer-text', { textContent: state.message });
    set('rematch', { hidden: !state.can.next });
    if (!state.result) closeReview();
    if (!review) drawGame(mode, controller, state, seat);
    if (state.result && before.view && !before.result) greetResult(state);
  }
  const stop = seat ? attend(seat, controller, update) : controller.subscribe(update);

  return {
    mode,
    address: seat?.address ?? '',
    controller,
    sync,
    refresh() {
      controller.configure({ wording: wording() });
      redraw();
      review?.translate();
    },
    close() {
      closeReview();
      stop();
      controller.close();
      drawClocks();
    },
  };
}
