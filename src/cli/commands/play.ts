import { formatMove } from '../../board/move-text';
import type { GameDefinition } from '../../core/game';
import { SEED } from '../../core/options';
import { randomSeed } from '../../core/random';
import { bySide, type BySide, SIDES } from '../../core/sides';
import { GAME_METADATA } from '../../games/index';
import { ENGINES } from '../engines';
import { type AnyMatch, createMatch, currentRecord, withRecord } from '../../match/match';
import type { AnyMatchOptions } from '../../match/options';
import { formatRecord } from '../../record/format';
import { createRecord, gameAt, type GameRecord, winnerOf } from '../../record/record';
import {
  type Command,
  INTERRUPTED,
  JSON_FLAG,
  numberFlag,
  normaliseWord,
  REFUSED,
  SUCCESS,
  textFlag,
} from '../command';
import { createLiveFile, type LiveFile } from '../files/live-file';
import { print, warn } from '../output';
import { gameOfPlayers, PLAYERS_HELP } from '../players/built-in';
import { LIMIT_FLAGS, playerNamed, prepare, readLimits } from '../players/named';
import { readSetup, type Setup, SETUP_FLAGS, startOf } from '../setup';
import { MAX_DRAWS, playGame, playWholeMatch } from '../terminal/match';
import { createPrompt } from '../terminal/prompt';
import { createScreen } from '../terminal/screen';

export const play: Command = {
  name: 'play',
  summary:
    'Play a game or a match in the terminal, with a person or a bot on either side. At the prompt, type a move, "moves", "hint", "undo", "resign", "quit" or "help".',
  flags: {
    red: { value: 'PLAYER', help: 'Who plays Red: "human" or a player listed below. Default: human.' },
    blue: {
      value: 'PLAYER',
      help: 'Who plays Blue: "human" or a player listed below. Default: normal, or level:3 in Yoté.',
    },
    record: {
      value: 'FILE',
      help: 'Save the games to this new file after every move, for the "review" and "replay" commands.',
    },
    seed: { value: 'N', help: "The random seed, to make the bots' moves repeatable. Default: random." },
    ...SETUP_FLAGS,
    preset: {
      ...SETUP_FLAGS.preset,
      help: `${SETUP_FLAGS.preset.help} "best-of-three" plays a match, in which a drawn game is replayed. Two bots stop after ${MAX_DRAWS} draws in a row.`,
    },
    ...LIMIT_FLAGS,
    ...JSON_FLAG,
  },
  notes: PLAYERS_HELP,
  async run(args) {
    const setup = readSetup(args, gameOfPlayers(SIDES.map((side) => textFlag(args, side) ?? 'human')));
    const engine = ENGINES[setup.game];
    const { definition } = engine;
    const defaults = { red: 'human', blue: engine.usualRival };
    const names = bySide((side) => textFlag(args, side) ?? defaults[side]);
    const limits = readLimits(args, setup, Object.values(names));
    const bots = bySide((side) => (isHuman(names[side]) ? null : playerNamed(names[side], setup, limits)));
    const start = startMatch(setup, names, numberFlag(args, 'seed', SEED) ?? randomSeed());
    // A game that starts from a finished position would only repeat.
    const isMatch = start.options.games > 1 && start.status === 'playing';
    const path = textFlag(args, 'record');
    // With --json, standard output is reserved for the result, and the board is drawn only if a person needs it.
    const streamBesideJson = bots.red && bots.blue ? undefined : process.stderr;
    const screen = createScreen(engine, args.flags.json ? streamBesideJson : process.stdout);
    const prompt = createPrompt(engine);
    let file: LiveFile | undefined;
    try {
      for (const side of SIDES) if (bots[side]) await prepare(names[side], bots[side]);
      if (path !== undefined) file = createLiveFile(path);
      const save = ({ records }: AnyMatch): void => file?.save(formatRecords(definition, records, names));
      const context = { engine, names, bots, screen, prompt, save };
      const { match, stoppedBy } = await (isMatch ? playWholeMatch : playGame)(context, start);
      if (file) warn(`Saved to ${path}. Use the "review" command on that file to find the mistakes.`);
      if (args.flags.json) {
        const games = isMatch ? match.records.map((record) => describeGame(definition, record)) : undefined;
        const lastGame = describeGame(definition, currentRecord(match));
        print(JSON.stringify({ seed: match.options.seed, ...lastGame, games }));
      }
      if (prompt.wasInterrupted()) return INTERRUPTED;
      return stoppedBy === 'forfeit' ? REFUSED : SUCCESS;
    } finally {
      file?.close();
      await Promise.all([prompt.close(), ...SIDES.map((side) => bots[side]?.close?.())]);
    }
  },
};

function isHuman(name: string): boolean {
  return normaliseWord(name) === 'human';
}

/** Creates the match. Its first game is started by Red, or by the side to move in `--position`. */
function startMatch(setup: Setup, names: BySide<string>, seed: number): AnyMatch {
  const { definition, level } = GAME_METADATA[setup.game];
  const start = startOf(setup);
  // The match needs the bot's side for its rules on hints and undo. The CLI's player moves, so the level is unused.
  const side = SIDES.find((each) => !isHuman(names[each]));
  const opponent = side ? { level: level.default as string | number, side } : 'friend';
  const options: AnyMatchOptions = { ...setup.rules, opponent, seed, starter: start.turn };
  if (!definition.outcome(start)) return createMatch(definition, options);
  // `createMatch` refuses a finished position, but this command shows it with its result.
  return withRecord(definition, createMatch(definition, { seed }), createRecord(definition, start));
}

function formatRecords(
  definition: GameDefinition,
  records: readonly GameRecord[],
  names: BySide<string>,
): string {
  const tagsOf = (index: number): GameRecord['tags'] => ({
    ...(records.length > 1 && { Round: String(index + 1) }),
    Red: names.red,
    Blue: names.blue,
  });
  return records
    .map((record, index) => formatRecord(definition, { ...record, tags: tagsOf(index) }))
    .join('\n');
}

/** Returns one game's fields in the output of `--json`. */
function describeGame(definition: GameDefinition, record: GameRecord): object {
  const game = gameAt(definition, record);
  return {
    moves: record.moves.map(formatMove),
    position: definition.formatPosition(game),
    outcome: definition.outcome(game),
    winner: winnerOf(record.result),
  };
}
