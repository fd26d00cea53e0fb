import { createReadStream, statSync } from 'node:fs';
import { fail } from '../../core/errors';
import { ENGINES, GAME_KINDS } from '../../games/index';
import { draftsIn } from '../../record/drafts';
import { isOfGame, readDraft } from '../../record/parse';
import { gameAt } from '../../record/record';
import { statusOf } from '../../ui/words';
import { JSON_FLAG, REFUSED, SUCCESS, type Command } from '../command';
import { decode } from '../lines';
import { printInStep, warn } from '../output';
import { GAME_FLAG, gameFlag, gameOfPosition } from '../setup';

const MAX_MEGABYTES = 256;

export const replay: Command = {
  name: 'replay',
  summary: 'Check the records in a file, of either game. "-" reads standard input.',
  words: ['FILE', 1, 1],
  flags: {
    game: { ...GAME_FLAG.game, help: 'The game of a record with no Game tag. Default: hourglass.' },
    ...JSON_FLAG,
  },
  async run(args) {
    const untagged = gameFlag(args);
    let count = 0;
    let exitCode = SUCCESS;
    for (const draft of draftsIn(await readText(args.words[0]))) {
      const likeliest = untagged ?? gameOfPosition(draft.tags.get('position')?.text);
      const kind = [likeliest, ...GAME_KINDS].find((kind) => isOfGame(ENGINES[kind].definition, draft));
      const { definition } = ENGINES[kind ?? likeliest];
      const result = readDraft(definition, draft);
      count++;
      if (!result.ok) {
        exitCode = REFUSED;
        warn(`Record ${count} is refused (${result.code}). ${result.message}`);
        if (args.flags.json) await printInStep([JSON.stringify(result)]);
        continue;
      }
      const game = gameAt(definition, result.record);
      const position = definition.formatPosition(game);
      const outcome = definition.outcome(game);
      const declared = outcome || result.record.result === '*' ? undefined : result.record.result;
      await printInStep([
        args.flags.json
          ? JSON.stringify({ position, outcome, declared })
          : `Record ${count}: ${result.record.result} at "${position}". ${statusOf(game.turn, outcome, result.record.result)}.`,
      ]);
    }
    if (count === 0) warn('There are no records in it.');
    return count === 0 ? REFUSED : exitCode;
  },
};

async function readText(path: string): Promise<string> {
  const checkSize = (bytes: number): void => {
    if (bytes > MAX_MEGABYTES * 2 ** 20) {
      fail('too-large', `A file of records may have ${MAX_MEGABYTES} MB at most.`);
    }
  };
  if (path !== '-') checkSize(statSync(path).size);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (path === '-'
    ? process.stdin
    : createReadStream(path)) as AsyncIterable<Buffer>) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return decode(Buffer.concat(chunks));
}
