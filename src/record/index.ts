/**
 * History, undo and the record text, for either game.
 *
 * @module hourglass-jump/record
 */

export { formatRecord } from './format';
export { parseRecords } from './parse';
export { addComment, append, createRecord, declareResult, gameAt, undo } from './record';
export type { GameRecord, RecordResult } from './record';
export type { RecordComment, RecordMark, Variation } from './record';
export type { RecordWarning } from './parse';
export { restoreRecord } from './restore';
export type { Tags } from './tags';
