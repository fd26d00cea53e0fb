// The types that a record is made of, for each entry point that hands one out.

export type * from '../core/types';
export type { GameRecord, RecordComment, RecordMark, RecordResult, Variation } from './record';
export type { Tags } from './tags';
