import { ALPHABETS, type Alphabet, unfindableIn } from '../game/alphabets.js';
import { guessAlphabet } from '../game/language.js';
import { type Entry, excessOf, faultOfEntry, MADE } from '../game/puzzle.js';
import { Problem } from '../game/result.js';
import { quote } from '../game/text.js';
import { readPasted, type Skipped } from './pasted.js';

/** What was understood of a pasted list. With a problem, there is no puzzle to make of it yet. */
export interface Understood {
  readonly alphabet: Alphabet;
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  readonly problem: Problem | null;
}

/** Far more than a lesson with its titles and slips, and few enough to report on one by one. */
const MOST_ROWS = 500;

export function understand(list: string, chosen: Alphabet | null): Understood {
  const pasted = readPasted(list);
  const rows = pasted.entries.length + pasted.skipped.length;
  const sample = pasted.entries.slice(0, MOST_ROWS);
  const alphabet =
    chosen ??
    guessAlphabet(sample.map(({ word }) => word).join(' '), sample.map(({ clue }) => clue ?? '').join(' '));
  const refuse = (message: string, skipped: Skipped[] = []): Understood => ({
    alphabet,
    entries: [],
    skipped,
    problem: new Problem('bad-list', message, 'list'),
  });
  const tooMany = (found: number): string =>
    `A lesson can have ${MADE.entries} entries, and this list has ${found}. Split it into shorter lists.`;
  if (rows > MOST_ROWS) return refuse(tooMany(rows));

  const entries: Entry[] = [];
  const skipped = [...pasted.skipped];
  for (const { line, word, clue } of pasted.entries) {
    const excess = excessOf({ word, clue });
    if (excess) return refuse(`Line ${line}, ${quote(word)}, ${excess}. Shorten it.`);
    const fault = faultOfEntry({ word, clue }, alphabet);
    if (fault) skipped.push({ line, reason: `${quote(word)} ${fault}${suggestAlphabet(word, alphabet)}` });
    else entries.push({ word, clue });
  }
  skipped.sort((a, b) => a.line - b.line);
  if (entries.length > MADE.entries) return refuse(tooMany(entries.length), skipped);
  if (entries.length > 0) return { alphabet, entries, skipped, problem: null };
  const [first] = skipped;
  const cause = first ? `has no word that can be played (line ${first.line}: ${first.reason})` : 'is empty';
  return refuse(`The list ${cause}. Type a word or a phrase on each line.`, skipped);
}

function suggestAlphabet(word: string, current: Alphabet): string {
  const other = unfindableIn(current, word) && ALPHABETS.find((alphabet) => !unfindableIn(alphabet, word));
  return other ? `; the ${other.name} alphabet has it` : '';
}
