import * as hourglass from 'hourglass-jump/referee';
import * as yote from 'hourglass-jump/yote/referee';

/** The server never looks inside a match, so one game's types serve for both. */
export const REFEREES = { hourglass, yote: yote as unknown as typeof hourglass };

export type Game = keyof typeof REFEREES;

export const SIDES = ['red', 'blue'] as const;
