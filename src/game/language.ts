import { ALPHABETS, type Alphabet, charactersOf, ENGLISH, isLetter, lowerCase } from './alphabets.js';

const SCRIPTS = [...new Set(ALPHABETS.map(({ script }) => script))].map((name) => ({
  name,
  letters: new RegExp(`\\p{Script=${name}}\\p{M}*`, 'gu'),
}));

export function writes(alphabet: Alphabet, text: string): boolean {
  return charactersOf(lowerCase(alphabet, text)).every(
    (character) =>
      !isLetter(character) || alphabet.keys.includes(character) || alphabet.accented.includes(character),
  );
}

/**
 * The first alphabet whose language writes the words and the clues. Clues may be in the pupils' own
 * language, so the words alone come next. Stray letters of another script have no say.
 */
export function guessAlphabet(words: string, clues = ''): Alphabet {
  const [script] = SCRIPTS.map((each) => ({ ...each, found: words.match(each.letters) ?? [] })).sort(
    (a, b) => b.found.length - a.found.length,
  );
  if (!script) return ENGLISH;
  const candidates = ALPHABETS.filter((alphabet) => alphabet.script === script.name);
  const writer = (letters: string[]): Alphabet | undefined =>
    candidates.find((alphabet) => writes(alphabet, [...new Set(letters)].join('')));
  return (
    writer([...script.found, ...(clues.match(script.letters) ?? [])]) ??
    writer(script.found) ??
    candidates[0] ??
    ENGLISH
  );
}
