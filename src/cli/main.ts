#!/usr/bin/env node
// The entry point of the CLI, and of the worker threads and child processes that it starts.

import { parentPort, workerData } from 'node:worker_threads';
import { CommanderError, InvalidArgumentError, Command as Program } from 'commander';
import { version } from '../../package.json';
import { isEngineError, isObject, messageOf } from '../core/errors';
import { type GameThreadJob, serveGames } from './arena/pool';
import { type Command, normaliseWord, SUCCESS, USAGE_ERROR } from './command';
import { analyse } from './commands/analyse';
import { arena } from './commands/arena';
import { merge } from './commands/merge';
import { options } from './commands/options';
import { perft } from './commands/perft';
import { play } from './commands/play';
import { replay } from './commands/replay';
import { review } from './commands/review';
import { run } from './commands/run';
import { ugi } from './commands/ugi';
import { validate } from './commands/validate';
import { onOutputError, warn } from './output';
import { MODULE_ROLE, serveModule } from './players/module';
import { serveSearch } from './ugi-search';

/** The `workerData` of a worker thread. */
type ThreadJob = ({ readonly role: 'games' } & GameThreadJob) | { readonly role: 'search' };

const COMMANDS = [play, run, analyse, perft, validate, replay, review, arena, merge, ugi, options];

/** Returns the parser of the command line. The command that it runs sets `process.exitCode`. */
function createProgram(): Program {
  const program = new Program('hourglass-jump')
    .description('An engine for Hourglass Jump and Yoté, two board games in the draughts (checkers) family.')
    .version(version, '-v, --version')
    .configureHelp({ minWidthToWrap: 20 })
    .configureOutput({ writeErr: (text) => warn(text.trimEnd()) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText(
      'after',
      '\nThe exit code is 0 for success, 1 for an illegal move, a bad record or a broken bot,\nand 2 for a usage error.',
    )
    .exitOverride();
  for (const command of COMMANDS) addCommand(program, command);
  return program;
}

function addCommand(program: Program, { name, summary, positionals, flags, notes, run }: Command): void {
  const command = program.command(name).summary(summary.replace(/\. .*/, '.')).description(summary);
  if (positionals) command.arguments(positionals);
  if (notes) command.addHelpText('after', `\n${notes}`);
  for (const [flag, { value, help }] of Object.entries(flags)) {
    if (value) command.option(`--${flag} <${value}>`, help, refuseFlagAsValue);
    else command.option(`--${flag}`, help);
  }
  command.action(async () => {
    const given = command.options.map((option) => [
      option.name(),
      command.getOptionValue(option.attributeName()),
    ]);
    const code = await run({
      positionals: command.args,
      flags: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    });
    if (code !== SUCCESS) process.exitCode = code;
  });
}

/** Commander takes any word as a flag's value, so `--results --json` would otherwise write a file named "--json". */
function refuseFlagAsValue(value: string): string {
  if (value.startsWith('--')) throw new InvalidArgumentError('The flag needs a value.');
  return value;
}

async function main(): Promise<void> {
  process.stdout.on('error', onOutputError);
  const argv = process.argv.slice(2);
  // The command's name may be in any case, and in either spelling.
  if (argv.length > 0) argv[0] = normaliseWord(argv[0]).replace('analyze', 'analyse');
  try {
    await createProgram().parseAsync(argv, { from: 'user' });
  } catch (error) {
    // Commander has already printed its message, or the help or version that was asked for.
    if (error instanceof CommanderError) return void (process.exitCode = error.exitCode && USAGE_ERROR);
    const isFileError = isObject(error) && 'syscall' in error;
    if (!isEngineError(error) && !isFileError) throw error;
    warn(messageOf(error));
    process.exitCode = USAGE_ERROR;
  }
}

const job = workerData as ThreadJob;
if (!parentPort) await (process.argv[2] === MODULE_ROLE ? serveModule(process.argv[3]) : main());
else if (job.role === 'games') serveGames(job, parentPort);
else serveSearch(parentPort);
