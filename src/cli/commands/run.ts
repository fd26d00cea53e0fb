// The `run` command. A run is Yoté's solo mode: one game against each level of the bot in turn.

import { existsSync, mkdirSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { formatMove } from '../../board/move-text';
import { fail, refuse } from '../../core/errors';
import type { Move } from '../../core/game';
import { SEED } from '../../core/options';
import { ENGINES } from '../engines';
import {
  createRun,
  endRun,
  nextLevel,
  playRun,
  restoreRun,
  rivalMove,
  rivalTurn,
  type Run,
} from '../../games/yote/run';
import { type Command, INTERRUPTED, JSON_FLAG, numberFlag, SUCCESS, textFlag } from '../command';
import { limitedTextOf, parseJson, writing } from '../files/read';
import { type OutputFile, saveText, withFiles } from '../files/write';
import { print, warn } from '../output';
import { createPrompt, type Prompt, type Refusals } from '../terminal/prompt';
import { createScreen, type Screen } from '../terminal/screen';

/** The size limit of the save file, in characters. A real saved run is under 20 kB. */
const MAX_LENGTH = 1_000_000;

const REFUSALS: Refusals = {
  hint: 'There are no hints in a run.',
  undo: 'Moves cannot be taken back in a run.',
};

export const run: Command = {
  name: 'run',
  summary:
    'Play Yoté against twelve levels of increasing difficulty. Your progress, wins and best score are saved after each move.',
  flags: {
    file: { value: 'FILE', help: 'The save file. Default: .hourglass-jump/run.json in your home folder.' },
    seed: {
      value: 'N',
      help: "The random seed of a new run, to make the bot's moves repeatable. Default: random.",
    },
    ...JSON_FLAG,
  },
  async run(args) {
    const path = textFlag(args, 'file') ?? join(homedir(), '.hourglass-jump', 'run.json');
    const seed = numberFlag(args, 'seed', SEED);
    // With --json, the game is shown on standard error, so that standard output holds only the JSON.
    const screen = createScreen(ENGINES.yote, args.flags.json ? process.stderr : process.stdout);
    const prompt = createPrompt(ENGINES.yote);
    writing(path, () => mkdirSync(dirname(path), { recursive: true }));
    // Claiming the save file locks it against other processes. The empty list means that there are no input files.
    const run = await withFiles([], async (claim) =>
      playAndSave(await claim(path), seed, screen, prompt),
    ).finally(prompt.close);
    const { level, score, status, stats } = run;
    screen.show(
      status === 'over' ? '\nThe run is over.' : '\nSaved. Run the same command again to continue.',
    );
    screen.show(`Score ${score}. Wins ${stats.wins}. Best ${stats.best ?? 'none yet'}.`);
    if (args.flags.json) print(JSON.stringify({ level, score, status, stats }));
    return prompt.wasInterrupted() ? INTERRUPTED : SUCCESS;
  },
};

/** Continues the saved run or starts a new one, saving after each step. */
async function playAndSave(
  file: OutputFile,
  seed: number | undefined,
  screen: Screen,
  prompt: Prompt,
): Promise<Run> {
  const saved = await load(file.path);
  let run = saved && saved.status !== 'over' ? saved : createRun({ seed, stats: saved?.stats });
  if (run === saved && seed !== undefined && seed !== run.seed) {
    warn(`The saved run keeps its own seed. --seed applies only to a new run.`);
  }
  for (;;) {
    saveText(file, `${JSON.stringify(run)}\n`);
    const next = run.status === 'over' ? null : await takeStep(run, screen, prompt);
    if (!next) return run;
    run = next;
  }
}

/** Plays one move or advances one level. Returns the updated run, or `null` if the player quits. */
async function takeStep(run: Run, { show, showGame }: Screen, prompt: Prompt): Promise<Run | null> {
  const { level, game } = run;
  if (run.status === 'cleared') {
    show(`\nLevel ${level} cleared!`);
    return nextLevel(run);
  }
  // The bot's move, or `null` if it is the player's turn.
  let move: Move | null = rivalTurn(run) && rivalMove(run);
  if (move) show(`\nThe rival plays ${formatMove(move)}`);
  else {
    show(`\nLevel ${level}, move ${game.movesMade / 2 + 1} of ${game.moveLimit}`);
    showGame(game, run.record.moves.at(-1));
    const answer = await prompt.ask(game, REFUSALS);
    if (typeof answer === 'string') return answer === 'resign' ? endRun(run) : null;
    move = answer.move;
  }
  const next = playRun(run, move);
  if (next.status !== 'playing') showGame(next.game, move);
  return next;
}

async function load(path: string): Promise<Run | null> {
  if (!existsSync(path) || statSync(path).size === 0) return null;
  let text = '';
  for await (const piece of limitedTextOf(path, MAX_LENGTH)) text += piece;
  const data = parseJson(text);
  const result = data ? restoreRun(data) : refuse('bad-data', 'It is not JSON.');
  return result.ok
    ? result.run
    : fail('bad-data', `${path} is not a saved run, so it was left unchanged. ${result.message}`);
}
