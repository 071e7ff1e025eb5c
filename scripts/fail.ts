import { Problem } from '../src/game/result.js';
import { type Lexicon, loadLexicon } from '../src/words/lexicon.js';

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

export function lexiconOrFail(): Lexicon {
  const lexicon = loadLexicon();
  return lexicon instanceof Problem ? fail(lexicon.message) : lexicon;
}
