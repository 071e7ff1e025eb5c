import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail } from '../fail.js';
import { median, repeat, report, timed } from './figures.js';
import { ROOT } from './processes.js';

const LARGE_DICTIONARY = 3_000_000;

export async function benchTerminal(scratch: string): Promise<void> {
  async function measure(name: string, runs: number, args: string[]): Promise<void> {
    const run = (): unknown =>
      /guess/i.test(
        spawnSync(process.execPath, [join(ROOT, 'dist/terminal/main.js'), ...args], { encoding: 'utf8' })
          .stdout,
      ) || fail(`hangman ${args.join(' ')} showed no game.`);
    report(name, `${median(await repeat(runs, () => timed(run))).toFixed(0)} ms`);
  }
  await measure('hangman --level medium, to its first turn', 9, ['--level', 'medium']);

  const words = readFileSync(join(ROOT, 'resources/enable.txt'), 'utf8').trim().split('\n');
  const lines = Array.from({ length: LARGE_DICTIONARY }, (_, place) => words[place % words.length]);
  const saved = {
    'as plain text': lines.join('\n'),
    'in capitals, with CRLF': lines.join('\r\n').toUpperCase(),
  };
  for (const [name, text] of Object.entries(saved)) {
    const path = join(scratch, 'dictionary.txt');
    writeFileSync(path, text);
    await measure(`3 million words, ${name}`, 3, [path, `${LARGE_DICTIONARY - 1}`]);
  }
}
