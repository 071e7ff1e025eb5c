#!/usr/bin/env node
/** The `hangman` command. Each part is loaded only when it is asked for, so that a game starts at once. */
import { readFileSync } from 'node:fs';
import { Command } from 'commander';
import { ARTS } from '../art/pictures.js';
import { LEVEL_NAMES } from '../game/levels.js';
import { LIVES, TIMER } from '../game/puzzle.js';
import { Problem, type Result } from '../game/result.js';
import { oneOf, plain, quote } from '../game/text.js';
import { queryOf, readNumber } from '../link/query.js';
import { type Flags, TERMINAL_LIVES } from './flags.js';
import { openScreen, type Screen } from './screen.js';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')) as {
  version: string;
};

/** Messages name a URL's parameters, and here those are flags. */
function fail({ message, field }: Pick<Problem, 'message'> & Partial<Problem>): void {
  const flagged = field && field !== 'id' && message.startsWith(field) ? `--${message}` : message;
  console.error(
    `hangman: ${flagged.replace('--difficulty', '--length').replace('the length (difficulty)', '--length')}`,
  );
  process.exitCode = 1;
}

async function onScreen(run: (screen: Screen) => Promise<Result<unknown>>): Promise<void> {
  const screen = openScreen();
  const result = await run(screen);
  screen.close();
  if (result instanceof Problem) fail(result);
}

function report(result: Result<string[]>): void {
  if (result instanceof Problem) fail(result);
  else console.log(result.join('\n'));
}

async function assignment(
  dictionary: string,
  index: string | undefined,
  easy: boolean,
  flags: Flags,
): Promise<void> {
  const [flag] = Object.keys(flags);
  if (index === undefined) {
    return fail({
      message: `${quote(dictionary)} is no command. For a dictionary, add the index of a word: hangman DICTIONARY 0`,
    });
  }
  if (flag)
    return fail({
      message: `--${flag} does not go with a dictionary and an index. Leave it out, or use --words FILE.`,
    });
  const { readAssignedWord, runAssignment } = await import('./assignment.js');
  const word = readAssignedWord(dictionary, index);
  if (word instanceof Problem) return fail(word);
  if (word === null) {
    console.log('ERROR: index greater than dictionary length - 1');
    process.exitCode = 1;
    return;
  }
  await onScreen(async (screen) => {
    process.exitCode = await runAssignment(word, easy, screen);
  });
}

function explainUsage(error: string): string {
  const isNegative = /^error: unknown option '-\d/.test(error);
  return isNegative
    ? "The index can't be negative. Use a whole number, counting from 0."
    : plain(error.replace(/^error: /, ''));
}

const ART_FLAG = ['--art <name>', oneOf(ARTS)] as const;

const program = new Command('hangman')
  .description('Guess the word, one letter at a time. With no arguments, it opens a menu.')
  .usage('[options]\n       hangman DICTIONARY INDEX [--easy]\n       hangman COMMAND')
  .version(version)
  .enablePositionalOptions()
  .hook('preSubcommand', (main, command) => {
    const [flag] = Object.keys(main.opts());
    if (flag)
      main.error(`--${flag} can't stand before ${command.name()}. See: hangman ${command.name()} --help`);
  })
  .configureOutput({ outputError: (text, write) => write(`hangman: ${explainUsage(text)}\n`) })
  .argument('[dictionary]', 'a file with one word a line')
  .argument('[index]', 'which of its words to play, counting from 0')
  .option('--easy', 'with a dictionary: play R, S, T, L, N and E first')
  .option('--level <name>', oneOf(LEVEL_NAMES))
  .option('--category <name>', 'a topic, such as animals')
  .option('--length <letters>', 'the length of the word, or any')
  .option('--lives <number>', `${LIVES.min} to ${LIVES.max} (default: ${TERMINAL_LIVES})`)
  .option('--timer <seconds>', `${TIMER.min} to ${TIMER.max}, for each word`)
  .option('--free <letters>', 'letters to play first at no cost, such as rstlne')
  .option('--seed <text>', 'the same seed deals the same word')
  .option('--words <file>', 'deal from your own list, with one word a line')
  .option(...ART_FLAG)
  .action(
    async (
      dictionary: string | undefined,
      index: string | undefined,
      { easy, ...flags }: Flags & { easy?: true },
    ) => {
      if (dictionary === 'help' && index === undefined) return program.outputHelp();
      if (dictionary !== undefined) return assignment(dictionary, index, easy ?? false, flags);
      if (easy)
        return fail({
          message: '--easy goes with a dictionary and an index. Here, use --level easy or --free rstlne.',
        });
      const { playFromFlags } = await import('./games.js');
      await onScreen((screen) => playFromFlags(flags, screen));
    },
  );

program
  .command('resume')
  .description('go on with the game in a link, offline')
  .argument('<link>', 'the link, in quotes')
  .option(...ART_FLAG)
  .action(async (link: string, { art }: Flags) => {
    const { resume } = await import('./games.js');
    await onScreen((screen) => resume(link, art, screen));
  });

program
  .command('serve')
  .description('start the web game')
  .option('--port <number>', 'the port to listen on (default: PORT, or 3000)')
  .option('--host <address>', 'the address to listen on (default: HOST, or all)')
  .action(async ({ port, host }: { port?: string; host?: string }) => {
    const { PORTS } = await import('../web/config.js');
    const checked = readNumber(queryOf([['port', port ?? '']]), 'port', PORTS);
    if (checked instanceof Problem) return fail(checked);
    if (port !== undefined) process.env.PORT = port;
    if (host !== undefined) process.env.HOST = host;
    await import('../server.js');
  });

const scores = program
  .command('scores')
  .description("list a site's scores, or remove one (reads DATABASE_URL)");
scores
  .command('list', { isDefault: true })
  .description('list the entries, best first')
  .option('--level <name>', 'only this level')
  .option('--limit <number>', 'at most so many of each level')
  .action(async (flags: Record<string, string>) => {
    const { listScores } = await import('./scores.js');
    report(await listScores(queryOf(Object.entries(flags))));
  });
scores
  .command('remove')
  .description('remove one entry')
  .argument('<id>', 'its ID in the list')
  .action(async (id: string) => {
    const { removeEntry } = await import('./scores.js');
    report(await removeEntry(queryOf([['id', id]])));
  });

// A reader that has seen enough, such as `head`, is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

await program.parseAsync();
