import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fileWith, hangman, scratchFolder } from '../support/processes.js';
import { savedAs } from '../support/saved-files.js';

const WORDS = 'abandon abandoned able ability about above abroad absence abuse abuse academic'.split(' ');
const dictionary = () => fileWith(WORDS.join('\n'));
const keys = (letters) => `${[...letters].join('\n')}\n`;

test.each([
  ['ability', ['3', '--easy']],
  ['about', ['4', '--easy']],
  ['able', ['2']],
  ['above', ['5']],
])('the transcript for %s is matched exactly', (word, args) => {
  const transcript = readFileSync(new URL(`../fixtures/transcripts/${word}.txt`, import.meta.url), 'utf8');
  const typed = /(?<=^GUESS \d+\/\d+: ).\n/gm;
  for (const input of [
    transcript.match(typed).join(''),
    transcript.match(typed).join('').toUpperCase().replaceAll('\n', '\r\n'),
  ]) {
    expect(hangman([dictionary(), ...args], input)).toMatchObject({
      status: 0,
      stderr: '',
      stdout: transcript.replace(typed, ''),
    });
  }
});

test('the index counts from 0, with duplicates, and one past the end is the error', () => {
  expect(hangman([dictionary(), '10']).stdout).toContain('Solution: ACADEMIC');
  for (const index of ['11', '99999999999999999999']) {
    expect(hangman([dictionary(), index])).toMatchObject({
      status: 1,
      stdout: 'ERROR: index greater than dictionary length - 1\n',
    });
  }
});

test('a word that the free letters solve is won at once, and a free hit typed again uses a guess', () => {
  expect(hangman([fileWith('letters'), '0', '--easy']).stdout).toBe(
    'Congratulations, you won!\nSolution: LETTERS\n',
  );
  expect(hangman([dictionary(), '2', '--easy'], keys('ll')).stdout).toMatch(
    /1\/11: Great guess!.*2\/11: Already guessed.*2\/11/s,
  );
});

test('an empty line or a non-letter uses no guess, and input that ends early is an error', () => {
  const { status, stdout, stderr } = hangman([dictionary(), '2'], '\n7\nab\n');
  expect(stdout.match(/GUESS \d+/g)).toEqual(Array(4).fill('GUESS 1'));
  expect([status, stderr]).toEqual([1, 'hangman: The input ended before the game did.\n']);
  expect(stdout).toMatch(/\nSolution: ABLE\n$/);
});

test('the last guess can win', () => {
  expect(hangman([fileWith('ox'), '0'], keys('abcdefgox')).stdout).toContain(
    'GUESS 9/9: Great guess!\nCongratulations',
  );
});

test.each([
  ["x-ray's2", 'xrays', "_-___'_2", "X-RAY'S2"],
  ['café', 'cafe', '____', 'CAFÉ'],
  ['Ёжик', 'ЁЖик', '____', 'ЁЖИК'],
  ['straße', 'straße', '______', 'STRAßE'],
  ['οδός', 'οδσ', '____', 'ΟΔΌΣ'],
  ['한글', '한글', '__', '한글'],
])('%s can be won', (word, letters, first, solution) => {
  const lines = hangman([fileWith(word), '0'], keys(letters)).stdout.split('\n');
  expect([lines[0], ...lines.slice(-3)]).toEqual([
    first,
    'Congratulations, you won!',
    `Solution: ${solution}`,
    '',
  ]);
});

test('a dictionary gives the same game however it was saved', () => {
  const games = Object.values(savedAs(['able', 'able', 'café', 'zoo'])).map(
    (contents) => hangman([fileWith(contents), '2'], keys('cafe')).stdout,
  );
  expect([...new Set(games)]).toEqual([expect.stringContaining('you won!\nSolution: CAFÉ')]);
});

test.each([
  ['a missing file', () => [`${dictionary()}.gone`, '0'], 'no such file'],
  ['a folder', () => [scratchFolder(), '0'], 'is a folder'],
  ['an empty file', () => [fileWith(''), '0'], 'has no word'],
  ['a binary file', () => [fileWith(Buffer.of(0x89, 0x50, 0, 0, 1, 2)), '0'], 'not a plain text file'],
  ['a title', () => [fileWith('\nMy words\nable'), '0'], 'line 2, "My words", has several words'],
  ['a fraction for an index', () => [dictionary(), '1.5'], 'whole number'],
  ['a negative index', () => [dictionary(), '-1'], 'whole number'],
  ['no index', () => [dictionary()], 'add the index'],
])('%s gets one clear line', (_, args, cause) => {
  const { status, stdout, stderr } = hangman(args());
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^hangman: .*\n$/)]);
  expect(stderr).toContain(cause);
});
