/**
 * The meanings file: sorted lines of a key, a tab, and one of
 *   +text   a definition, with braces around the words that would give the answer away
 *   -text   the same, where too little would be left for a clue
 *   =key    the meaning of another key, as an inflection has its base form's
 *   nothing, where a category's word has no sense that suits the category
 * It is searched as it lies, so that it costs no time to load and no objects to keep.
 */

import type { Meaning } from '../game/board.js';

export function meaningKey(word: string, category: string | null): string {
  return category === null ? word : `${category}/${word}`;
}

export function aliasTo(key: string): string {
  return `=${key}`;
}

export function writeMeaning(
  definition: string,
  givesAway: (word: string) => boolean,
  isClue: boolean,
): string {
  const marked = definition.replace(/[a-z]+/gi, (word) =>
    givesAway(word.toLowerCase()) ? `{${word}}` : word,
  );
  return (isClue ? '+' : '-') + marked;
}

export function writeMeanings(meanings: ReadonlyMap<string, string>): string {
  return [...meanings.keys()]
    .sort()
    .map((key) => `${key}\t${meanings.get(key)}\n`)
    .join('');
}

export function readMeaning(file: string, word: string, category: string | null): Meaning | null {
  let value = (category === null ? null : lookUp(file, meaningKey(word, category))) ?? lookUp(file, word);
  if (value?.startsWith('=')) value = lookUp(file, value.slice(1));
  if (!value) return null;
  const text = value.slice(1);
  const marked = text.includes('{');
  const clue = marked ? text.replace(/\{\w+\}/g, '___') : text;
  return { definition: marked ? text.replace(/[{}]/g, '') : text, clue: value.startsWith('+') ? clue : null };
}

function lookUp(file: string, key: string): string | null {
  let [low, high] = [0, file.length];
  while (low < high) {
    const start = file.lastIndexOf('\n', ((low + high) >>> 1) - 1) + 1;
    const tab = file.indexOf('\t', start);
    const end = file.indexOf('\n', tab);
    const found = file.slice(start, tab);
    if (found === key) return file.slice(tab + 1, end);
    if (found < key) low = end + 1;
    else high = start;
  }
  return null;
}
