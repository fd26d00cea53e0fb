// The three modes: an Hourglass Jump match, a Yoté match and a Yoté run. The app handles them identically, so it casts
// all three to Hourglass Jump's types.

import { type Game, hourglass, type Point } from 'hourglass-jump';
import * as matches from 'hourglass-jump/match';
import { joinRoom, type OnlineStatus } from 'hourglass-jump/referee';
import type { View } from 'hourglass-jump/ui';
import { yote } from 'hourglass-jump/yote';
import * as yoteMatches from 'hourglass-jump/yote/match';
import * as yoteReferee from 'hourglass-jump/yote/referee';
import * as runs from 'hourglass-jump/yote/run';
import { startBot } from './bots';

export type Mode = 'match' | 'yote' | 'run';

export type Value = matches.Match | yoteMatches.Match | runs.Run;

/** The state of any mode's controller, local or online. */
export type State = Omit<matches.ControllerState<Value | null>, 'view'> & {
  readonly view: View | null;
  readonly online?: OnlineStatus;
};

export type Controls = matches.Controller<State>;

const match = { ...matches, definition: hourglass, joinRoom, bot: startBot('hourglass') };
const yoteMatch = { ...yoteMatches, definition: yote, joinRoom: yoteReferee.joinRoom, bot: startBot('yote') };

export const MODES = { match, yote: yoteMatch, run: { ...yoteMatch, ...runs } } as unknown as Record<
  Mode,
  typeof match
>;

/** Whether anybody has moved in a match. */
export function hasBegun(value: Value | null | undefined): boolean {
  return value?.kind === 'match' && value.records[0].moves.length > 0;
}

/** Returns the record of the latest game. */
export function recordOf(value: Value): matches.GameRecord<Game, Point> {
  return (value.kind === 'run' ? value.record : value.records.at(-1)) as matches.GameRecord<Game, Point>;
}
