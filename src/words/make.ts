import { ALPHABETS, type Alphabet, unfindableIn } from '../game/alphabets.js';
import { guessAlphabet } from '../game/language.js';
import { type Entry, excessOf, faultOfEntry, MADE } from '../game/puzzle.js';
import { Problem } from '../game/result.js';
import { quote } from '../game/text.js';
import { type PastedEntry, readPasted, type Skipped } from './paste/read.js';
import { holdsSeparator } from './paste/separators.js';

/** What was understood of a pasted list. With a problem, there is no puzzle to make of it yet. */
export interface Understood {
  readonly alphabet: Alphabet;
  readonly entries: readonly Entry[];
  readonly skipped: readonly Skipped[];
  /** Where we may have misread. They name no word, because the screen may be on a projector. */
  readonly doubts: readonly string[];
  readonly problem: Problem | null;
}

/** Far more than a lesson with its titles and other columns, and few enough to read without stalling other players. */
const MOST_CELLS = 2000;

const DOUBTS: readonly (readonly [string, (entry: Entry) => boolean])[] = [
  [
    'the word seems to have its clue in it. Use one separator all through the list',
    ({ word }) => holdsSeparator(word),
  ],
  [
    'the clue seems to be more words. Put each word on its own line',
    ({ clue }) => /^([\p{L}'-]+, ?){2,}[\p{L}'-]+$/u.test(clue ?? ''),
  ],
  ['the clue gives the word away', ({ word, clue }) => spaced(clue ?? '').includes(spaced(word))],
];

export function understand(list: string, chosen: Alphabet | null): Understood {
  const isHuge = list.split(/[\p{Cc}\u2028\u2029,;]+/u, MOST_CELLS + 1).length > MOST_CELLS;
  const { entries: found, skipped } = readPasted(isHuge ? '' : list);
  const alphabet =
    chosen ??
    guessAlphabet(found.map(({ word }) => word).join(' '), found.map(({ clue }) => clue ?? '').join(' '));
  const refuse = (message: string): Understood => ({
    alphabet,
    entries: [],
    skipped,
    doubts: [],
    problem: new Problem('bad-list', message, 'list'),
  });
  const tooMany = (amount: number | string): string =>
    `A lesson can have ${MADE.entries} entries, and this list has ${amount}. Split it into shorter lists.`;
  if (isHuge) return refuse(tooMany('far more'));
  const excesses = found
    .filter(excessOf)
    .map((entry) => `Line ${entry.line}, ${quote(entry.word)}, ${excessOf(entry)}.`);
  if (excesses.length > 0)
    return refuse(`${excesses.join(' ')} Shorten ${excesses.length > 1 ? 'them' : 'it'}.`);

  const usable: PastedEntry[] = [];
  for (const entry of found) {
    const fault = faultOfEntry(entry, alphabet);
    if (fault)
      skipped.push({
        line: entry.line,
        reason: `${quote(entry.word)} ${fault}${suggestAlphabet(entry.word, alphabet)}`,
      });
    else usable.push(entry);
  }
  skipped.sort((a, b) => a.line - b.line);
  if (usable.length > MADE.entries) return refuse(tooMany(usable.length));
  if (usable.length === 0) {
    const [first] = skipped;
    const cause = first ? `has no word that can be played (line ${first.line}: ${first.reason})` : 'is empty';
    return refuse(`The list ${cause}. Type a word or a phrase on each line.`);
  }
  const entries = usable.map(({ word, clue }) => ({ word, clue }));
  return { alphabet, entries, skipped, doubts: doubtsAbout(usable), problem: null };
}

function doubtsAbout(entries: readonly PastedEntry[]): string[] {
  return DOUBTS.flatMap(([doubt, applies]) => {
    const lines = entries.filter(applies).map(({ line }) => line);
    return lines.length > 0 ? `Check line${lines.length > 1 ? 's' : ''} ${lines.join(', ')}: ${doubt}.` : [];
  });
}

/** The words of a text, each between spaces. */
function spaced(text: string): string {
  return ` ${text.toLowerCase()} `.replace(/\P{L}+/gu, ' ');
}

function suggestAlphabet(word: string, current: Alphabet): string {
  const other = unfindableIn(current, word) && ALPHABETS.find((alphabet) => !unfindableIn(alphabet, word));
  return other ? `; the ${other.name} alphabet has it` : '';
}
