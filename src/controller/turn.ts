// One turn on the board, whether a player taps it in or it is shown hop by hop. Local and online play share it.

import type { GameDefinition, Move } from '../core/game';
import type { Side } from '../core/sides';
import type { Phrases } from '../core/wording';
import { PACE } from '../match/options';
import type { GameRecord } from '../record/record';
import { type Cue, cuesBetween } from '../ui/cues';
import { createInput, type Input, stages, stopChain, tap } from '../ui/input';
import { explain, tapRefusal } from '../ui/refusals';
import { view, type View } from '../ui/view';
import { after, type Job } from './shell';

/** What holds for every turn of a match. */
export interface Table {
  readonly definition: GameDefinition;
  readonly wording: Phrases | undefined;
  readonly callOuts: boolean;
}

export interface Turn {
  readonly input: Input;
  /** The stages of the rival's move that are still to be shown. */
  readonly hops: readonly Input[];
  /** The cues that the last event set off. */
  readonly cues: readonly Cue[];
  /** Why the last thing that the player did came to nothing. */
  readonly notice: string | null;
}

export function startTurn(
  definition: GameDefinition,
  record: GameRecord,
  sides: readonly Side[],
  cues: readonly Cue[] = [],
): Turn {
  return { input: createInput(definition, record, { sides }), hops: [], cues, notice: null };
}

function advanceTo({ definition, wording, callOuts }: Table, turn: Turn, input: Input): Turn {
  const cues = cuesBetween(definition, turn.input, input, { callOuts, wording });
  return { ...turn, input, cues, notice: null };
}

export function tapPoint(table: Table, turn: Turn, point: string): Turn {
  const { definition, wording } = table;
  const refusal = tapRefusal(definition, turn.input, point);
  if (refusal) return { ...turn, notice: explain(refusal, wording) };
  return advanceTo(table, turn, tap(definition, turn.input, point));
}

export function stopHere(table: Table, turn: Turn): Turn {
  return advanceTo(table, turn, stopChain(table.definition, turn.input));
}

/** Shows the first hop of a move that was made elsewhere. */
export function showMove(table: Table, turn: Turn, move: Move): Turn {
  const input = createInput(table.definition, turn.input.record, { sides: [] });
  return showHop(table, { ...turn, input, hops: stages(table.definition, input, move) });
}

export function showHop(table: Table, turn: Turn): Turn {
  const [next, ...hops] = turn.hops;
  return { ...advanceTo(table, turn, next), hops };
}

export function hopJob({ input, hops }: Turn): Job<{ readonly type: 'hop' }> | false {
  return (
    hops.length > 0 && after(`hop ${input.record.moves.length} ${hops.length}`, PACE.hopMs, { type: 'hop' })
  );
}

export function isPlayersTurn({ input: { sides, game, move } }: Turn): boolean {
  return !move && sides.includes(game.turn);
}

/** Gives `view` with a memory of its last answer, since most events leave the board as it is. */
export function viewer({
  definition,
  wording,
}: Omit<Table, 'callOuts'>): (input: Input, facing: Side) => View {
  let last: { readonly input: Input; readonly shown: View } | undefined;
  return (input, facing) => {
    if (last?.input !== input) last = { input, shown: view(definition, input, { facing, wording }) };
    return last.shown;
  };
}
