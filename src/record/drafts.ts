// Groups tokens into records, before any game's rules are asked.

import { quote, refuse, type ErrorCode, type Refusal } from '../core/errors';
import { MAX_PLIES, type RecordComment } from './record';
import { MAX_COMMENTS, MAX_REMARK, MAX_TAGS } from './tags';
import { tokenize, type Token } from './tokens';

/** The parts of one record, as written. */
export interface Draft {
  readonly line: number;
  /** By name in lower case. */
  readonly tags: Map<string, Token>;
  readonly moves: Token[];
  readonly comments: RecordComment[];
  /** The number before the first move, which tells who starts. */
  firstNumber?: string;
  result?: Token;
  /** How far it has got. */
  part: 'tags' | 'moves' | 'ended';
  /** The line of its last token. */
  lastLine: number;
  /** The first thing that was wrong. Nothing more is kept after it. */
  fault?: Refusal;
}

export function* draftsIn(text: string): Generator<Draft> {
  let draft: Draft | undefined;
  /** Comments that a blank line parts from the last record. They head the next, if there is one. */
  const loose: Token[] = [];
  for (const token of tokenize(text)) {
    if (draft?.part === 'ended' && token.type === 'comment' && token.line > draft.lastLine + 1) {
      loose.push(token);
      continue;
    }
    if (draft && startsAnother(draft, token)) {
      yield draft;
      draft = undefined;
    }
    draft ??= { line: token.line, lastLine: 0, tags: new Map(), moves: [], comments: [], part: 'tags' };
    for (const each of [...loose.splice(0), token]) take(draft, each);
  }
  if (!draft) return;
  for (const each of loose) take(draft, each);
  yield draft;
}

function isTag({ type }: Token): boolean {
  return type === 'tag' || type === 'broken-tag';
}

function startsAnother(draft: Draft, token: Token): boolean {
  if (!isTag(token)) return draft.part === 'ended' && token.type !== 'comment';
  const name = token.name?.toLowerCase() ?? '';
  // A record may be all tags. Then only a tag that comes again shows where the next begins.
  return (
    draft.part !== 'tags' || (draft.tags.has(name) && (name === 'game' || token.line > draft.lastLine + 1))
  );
}

function take(draft: Draft, token: Token): void {
  const { type, line } = token;
  if (type === 'result') draft.result = token;
  else draft.fault ??= add(draft, token);
  if (type === 'result' || type === 'broken-comment') draft.part = 'ended';
  else if (type === 'move' || type === 'number') draft.part = 'moves';
  draft.lastLine = line;
}

function add(draft: Draft, token: Token): Refusal | undefined {
  const { type, text, name = '' } = token;
  const fault = (code: ErrorCode, message: string): Refusal => refuse(code, `Line ${token.line}: ${message}`);
  if (text.length > MAX_REMARK) {
    return fault('too-large', `A ${type} is longer than ${MAX_REMARK} characters.`);
  }
  if (type === 'tag') {
    if (draft.tags.has(name.toLowerCase())) {
      return fault('bad-record', `The tag ${quote(name)} is given twice.`);
    }
    // The game's own few tags do not count, and `createRecord` checks the exact limit.
    if (draft.tags.size > 2 * MAX_TAGS) return fault('too-large', `A record holds ${MAX_TAGS} tags at most.`);
    draft.tags.set(name.toLowerCase(), token);
  } else if (type === 'comment') {
    if (draft.comments.push({ ply: draft.moves.length, text }) > MAX_COMMENTS) {
      return fault('too-large', `A record holds ${MAX_COMMENTS} comments at most.`);
    }
  } else if (type === 'move') {
    // One move past the longest game is enough for the rules to refuse.
    if (draft.moves.length <= MAX_PLIES) draft.moves.push(token);
  } else if (type === 'number') {
    if (draft.moves.length === 0) draft.firstNumber = text;
  } else return fault('bad-record', text);
  return undefined;
}
