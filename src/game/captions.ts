/** A board in words, the same on a page, for curl and in the terminal. */
import { upperCase } from './alphabets.js';
import { asShown, type Board } from './board.js';
import { capitalise, wrap } from './text.js';

const NAME_WIDTH = 11;

export function categoryTitle(name: string): string {
  return capitalise(name.replaceAll('-', ' '));
}

/** What kind of game this is. */
export function labelsOf({ origin, lesson }: Board): string[] {
  const labels: string[] = [];
  if (lesson && lesson.rounds > 1) labels.push(`Word ${lesson.round} of ${lesson.rounds}`);
  if (lesson) labels.push('Written by a player');
  if (origin.mode)
    labels.push(origin.date ? `Daily word, ${origin.date}` : `${capitalise(origin.mode)} mode`);
  if (origin.level) labels.push(`Level: ${origin.level}`);
  if (origin.category) labels.push(`Category: ${categoryTitle(origin.category)}`);
  return labels;
}

export function spacedWord({ slots }: Board): string {
  return slots.map(({ text, kind }) => (kind === 'hidden' || kind === 'missed' ? '_' : text)).join(' ');
}

export function spacedLetters({ rules }: Board, guesses: readonly string[]): string {
  return upperCase(rules.alphabet, guesses.join(' '));
}

/** The lines under the picture, for a screen that has only text. */
export function factsOf(board: Board, width = Infinity): string[] {
  const { lives, rules, misses, eliminated, answer, secondsLeft } = board;
  const facts: [string, string | null][] = [
    ['Word', spacedWord(board)],
    ['Misses', spacedLetters(board, misses) || 'none'],
    ['Ruled out', spacedLetters(board, eliminated)],
    ['Lives', `${lives} of ${rules.lives}`],
    ['Time', secondsLeft === null ? null : `${secondsLeft} s left`],
    ['Clue', board.clue],
    ['Answer', answer && asShown(board, answer)],
    ['Meaning', board.definition],
  ];
  return facts.flatMap(([name, value]) =>
    wrap(value ?? '', width - NAME_WIDTH).map(
      (line, place) => (place === 0 ? `${name}:` : '').padEnd(NAME_WIDTH) + line,
    ),
  );
}

/** A finished lesson, word by word. */
export function resultsOf({ lesson }: Board): string[] {
  if (!lesson?.results || lesson.rounds === 1) return [];
  return ['Results:', ...lesson.results.map(({ word, status }) => `  ${status.padEnd(6)}${word}`)];
}
