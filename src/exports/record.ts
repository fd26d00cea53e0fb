/**
 * Game records for both games. A record holds a start position and the moves played from it, with optional comments and
 * variations. Use this module to keep a game's history, undo moves, look up earlier positions, and read or write
 * records as text in a format based on PGN (chess) and PDN (draughts).
 *
 * @module hourglass-jump/record
 * @group API: apps
 */

export { formatRecord } from '../record/format';
export type { RecordWarning } from '../record/raw-records';
export { parseRecords } from '../record/parse';
export { addComment, append, createRecord, declareResult, gameAt, undo } from '../record/record';
export { restoreRecord } from '../record/restore';
export type * from '../record/types';
