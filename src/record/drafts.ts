// Groups tokens into records, before any game's rules are asked.

import { quote, refuse, type ErrorCode, type Refusal } from '../core/errors';
import { MAX_PLIES, type Comment } from './record';
import { MAX_COMMENTS, MAX_REMARK, MAX_TAGS } from './tags';
import { tokenize, type Token } from './tokens';

/** The parts of one record, as written. */
export interface Draft {
  readonly line: number;
  /** By name in lower case. */
  readonly tags: Map<string, Token>;
  readonly moves: Token[];
  readonly comments: Comment[];
  /** The number before the first move, which tells who starts. */
  firstNumber?: string;
  result?: Token;
  /** Whether the tags are behind us. */
  inBody: boolean;
  /** The first thing that was wrong. Nothing more is kept after it. */
  fault?: Refusal;
}

export function* draftsIn(text: string): Generator<Draft> {
  let draft: Draft | undefined;
  for (const token of tokenize(text)) {
    if (draft && startsAnother(draft, token)) {
      yield draft;
      draft = undefined;
    }
    draft ??= { line: token.line, tags: new Map(), moves: [], comments: [], inBody: false };
    if (token.type === 'result') draft.result = token;
    else draft.fault ??= add(draft, token);
    draft.inBody ||= !isTag(token) && token.type !== 'comment';
  }
  if (draft) yield draft;
}

function isTag({ type }: Token): boolean {
  return type === 'tag' || type === 'broken-tag';
}

function startsAnother(draft: Draft, token: Token): boolean {
  if (isTag(token)) return draft.inBody || (token.name?.toLowerCase() === 'game' && draft.tags.has('game'));
  return draft.result !== undefined && token.type !== 'comment';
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
