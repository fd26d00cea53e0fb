/**
 * History, undo and the record text, for either game.
 *
 * @module hourglass-jump/record
 */

export { formatRecord } from './format';
export type { RecordWarning } from './drafts';
export { parseRecords } from './parse';
export { addComment, append, createRecord, declareResult, gameAt, undo } from './record';
export { restoreRecord } from './restore';
export type * from './types';
