// Groups tokens into records, before any game's rules are asked.

import { quote, type Refusal, refuse } from '../core/errors';
import { MAX_COMMENTS, MAX_MARKS, MAX_NESTING, MAX_PLIES, MAX_VARIATION_MOVES } from './record';
import { MAX_REMARK, MAX_TAGS } from './tags';
import { createTokenizer, type Token } from './tokens';

/** The parts of one record, as written. */
export interface Draft {
  readonly line: number;
  readonly offset: number;
  /** By name in lower case. */
  readonly tags: Map<string, Token>;
  /** Its moves with their numbers, and its comments, marks and parentheses. */
  readonly body: Token[];
  /** The tags of the record before, if this one was told from it only by its move numbers starting again. */
  readonly tagsBefore?: Map<string, Token>;
  readonly counts: { moves: number; variationMoves: number; comments: number; marks: number };
  /** The variations that are still open, up to one past the limit. */
  readonly open: Token[];
  result?: Token;
  /** How far it has got. */
  part: 'tags' | 'moves' | 'ended';
  /** The first thing that was wrong. Nothing more is kept after it. */
  fault?: Refusal;
}

/** Where record text was read one way, and could mean another. */
export interface RecordWarning {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

export type Warn = (token: { readonly line: number }, message: string) => void;

/** Gives the records that a piece of text completes. The last piece gives all that are left. */
type DraftReader = (piece: string, isLast: boolean) => Generator<Draft>;

/** A record that runs over more than `maxLength` characters is refused, which bounds the memory. */
export function createDraftReader(maxLength = Infinity): DraftReader {
  const tokenize = createTokenizer();
  let draft: Draft | undefined;
  /** Titles, and comments that stand apart from the last record. They head the next, if there is one. */
  let loose: Draft | undefined;
  let lastLine = 0;

  const isLoose = ({ type, isApart, line }: Token): boolean =>
    type === 'title'
      ? !draft || line > lastLine
      : (type === 'comment' || type === 'remark') && (!!loose || (draft?.part === 'ended' && isApart));

  function takeLoose(into: Draft): void {
    for (const token of loose?.body ?? []) take(into, token, maxLength);
    into.fault ??= loose?.fault;
    loose = undefined;
  }

  return function* (piece, isLast) {
    for (const token of tokenize(piece, isLast)) {
      if (token.type === 'divider') continue;
      if (isLoose(token)) {
        take((loose ??= startDraft(token)), token, maxLength);
        continue;
      }
      if (!draft || startsAnother(draft, token)) {
        if (draft) yield finish(draft);
        draft = startDraft(
          token,
          token.type === 'number' && draft?.part === 'moves' ? draft.tags : undefined,
        );
      }
      takeLoose(draft);
      take(draft, token, maxLength);
      lastLine = token.line;
    }
    if (!isLast) return;
    if (draft) takeLoose(draft);
    else if (loose) {
      const complaint = `Line ${loose.line}: There are no tags and no moves, only ${quote(loose.body[0]?.text)}.`;
      draft = { ...loose, fault: loose.fault ?? refuse('malformed', complaint) };
    }
    if (draft) yield finish(draft);
  };
}

function startDraft({ line, offset }: Token, tagsBefore?: Draft['tags']): Draft {
  const counts = { moves: 0, variationMoves: 0, comments: 0, marks: 0 };
  return { line, offset, tags: new Map(), body: [], tagsBefore, counts, open: [], part: 'tags' };
}

function finish(draft: Draft): Draft {
  const [unclosed] = draft.open;
  if (unclosed) {
    draft.fault ??= refuse('bad-record', `Line ${unclosed.line}: A variation has no closing parenthesis.`);
  }
  return draft;
}

function startsAnother(
  { part, tags, counts, open }: Draft,
  { type, text, name = '', isApart }: Token,
): boolean {
  if (type === 'tag' || type === 'broken-tag') {
    // A record may be all tags. Then only a tag that comes again shows where the next begins.
    return part !== 'tags' || (tags.has(name.toLowerCase()) && (name.toLowerCase() === 'game' || isApart));
  }
  if (part === 'ended') return type !== 'comment' && type !== 'remark' && type !== 'title';
  // After a single move, "1." on the same line or the next may still number the reply.
  const isPastFirstTurn = counts.moves > (isApart && !/\.\s*\.|…/.test(text) ? 0 : 1);
  return type === 'number' && parseInt(text) === 1 && isPastFirstTurn && open.length === 0;
}

function take(draft: Draft, token: Token, maxLength: number): void {
  const { type } = token;
  const { counts, open } = draft;
  if (type === 'move') counts[open.length > 0 ? 'variationMoves' : 'moves']++;
  if (type === 'mark') counts.marks++;
  if (type === 'comment' || type === 'remark' || type === 'title') counts.comments++;
  if (type === '(' && open.length <= MAX_NESTING) open.push(token);
  if (type === 'result') draft.result = token;
  else draft.fault ??= faultIn(draft, token, maxLength) ?? keep(draft, token);
  if (type === ')') open.pop();
  if (type === 'result' || type === 'broken-comment') draft.part = 'ended';
  else if (type === 'move' || type === 'number') draft.part = 'moves';
}

function keep({ tags, body, counts }: Draft, token: Token): undefined {
  if (token.type === 'tag') tags.set(String(token.name).toLowerCase(), token);
  // One move past the longest game is enough for the rules to refuse.
  else if (counts.moves <= MAX_PLIES + 1) body.push(token);
  return undefined;
}

/** The most tokens in a record. It allows each move of a variation a number and two parentheses. */
const MAX_BODY = 250_000;

function faultIn(
  { offset, tags, body, counts, open }: Draft,
  token: Token,
  maxLength: number,
): Refusal | undefined {
  const { type, text, name = '' } = token;
  const wrong = (message: string): Refusal => refuse('bad-record', `Line ${token.line}: ${message}`);
  const tooLarge = (message: string): Refusal => refuse('too-large', `Line ${token.line}: ${message}`);
  if (type === 'too-long' || text.length > MAX_REMARK) {
    return tooLarge(`A ${type === 'too-long' ? text : type} is longer than ${MAX_REMARK} characters.`);
  }
  if (type === 'broken-tag' || type === 'broken-comment') return wrong(text);
  if (type === 'tag' && tags.has(name.toLowerCase())) return wrong(`The tag ${quote(name)} is given twice.`);
  if (type === ')' && open.length === 0) return wrong('A closing parenthesis has no variation to close.');
  if (open.length > MAX_NESTING) return tooLarge(`Variations may lie ${MAX_NESTING} deep at most.`);
  // The game's own few tags do not count, and `checkTags` checks the exact limit.
  if (tags.size > 2 * MAX_TAGS) return tooLarge(`A record holds ${MAX_TAGS} tags at most.`);
  if (counts.comments > MAX_COMMENTS) return tooLarge(`A record holds ${MAX_COMMENTS} comments at most.`);
  if (counts.marks > MAX_MARKS) return tooLarge(`A record holds ${MAX_MARKS} marks at most.`);
  if (counts.variationMoves > MAX_VARIATION_MOVES || body.length > MAX_BODY) {
    return tooLarge(`A record holds ${MAX_VARIATION_MOVES} moves of variations at most.`);
  }
  return token.offset - offset > maxLength
    ? tooLarge(`A record may have ${maxLength} characters at most.`)
    : undefined;
}
