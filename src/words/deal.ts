import { type Dice, seededDice } from '../game/chance.js';
import { type Puzzle, puzzleOf, SALTS } from '../game/puzzle.js';
import { Problem, type Result } from '../game/result.js';
import { rulesOf, type Settings } from '../game/settings.js';
import { count, oneOf, quote } from '../game/text.js';
import { dealDaily } from './daily.js';
import type { Lexicon } from './lexicon.js';
import { type Pool, poolOf, shelvesOf, sizeOfPool } from './pools.js';
import { filterShelf, sizeOf, wordAt } from './shelf.js';

/** All that a deal or a new move may consult. */
export interface World {
  readonly lexicon: Lexicon;
  readonly dice: Dice;
  /** Milliseconds since 1970. */
  now(): number;
}

const QUICK_TRIES = 50;

export function deal(settings: Settings, { lexicon, dice, now }: World): Result<Puzzle> {
  const { length, allWords, level, category, mode, free, seed } = settings;
  if (mode === 'daily') return dealDaily(lexicon, settings.date, now());
  const pool = poolOf(lexicon, settings);
  if (pool.length === 0) return explainEmptyPool(lexicon, settings);
  const roll = seed === null ? dice : seededDice(seed);
  const salt = roll(SALTS);
  const solved = new RegExp(`^[${free}]*$`);
  const word = drawWord(pool, roll, (each) => !solved.test(each));
  if (word === null) {
    return new Problem(
      'no-word',
      `The free letters ${quote(free)} would solve every word that fits. Use fewer of them.`,
      'free',
    );
  }
  return puzzleOf(word, salt, rulesOf(settings), {
    lengthChosen: length !== null,
    allWords,
    level,
    category,
    mode,
    date: null,
  });
}

/** Uniform over the acceptable words. Nearly all are, so a few draws spare us a pass over the pool. */
export function drawWord(pool: Pool, dice: Dice, accept: (word: string) => boolean): string | null {
  for (let tries = 0; tries < QUICK_TRIES; tries++) {
    const word = anyWord(pool, dice);
    if (word === null || accept(word)) return word;
  }
  return anyWord(
    pool.map((shelf) => filterShelf(shelf, (place) => accept(wordAt(shelf, place)))),
    dice,
  );
}

function anyWord(pool: Pool, dice: Dice): string | null {
  const size = sizeOfPool(pool);
  let place = size > 0 ? dice(size) : 0;
  for (const shelf of pool) {
    if (place < sizeOf(shelf)) return wordAt(shelf, place);
    place -= sizeOf(shelf);
  }
  return null;
}

function explainEmptyPool(lexicon: Lexicon, { category, length }: Settings): Problem {
  if (category !== null && !lexicon.categories.has(category)) {
    const names = [...lexicon.categories.keys()];
    const advice = names.length > 0 ? `Use ${oneOf(names)}.` : 'Leave it out: there are none.';
    return new Problem('bad-setting', `category can't be ${quote(category)}. ${advice}`, 'category');
  }
  const lengths = describeLengths(shelvesOf(lexicon, category).map((shelf) => shelf.length));
  const where = category === null ? '' : ` in ${category}`;
  return new Problem(
    'no-word',
    `No word${where} has ${count(length ?? 0, 'letter')}. Set the length (difficulty) to ${lengths}, or any.`,
    'difficulty',
  );
}

/** "2 to 25, 27, 28" */
export function describeLengths(lengths: readonly number[]): string {
  const runs: number[][] = [];
  for (const length of lengths) {
    const run = runs.at(-1);
    if (run?.at(-1) === length - 1) run.push(length);
    else runs.push([length]);
  }
  return runs.map((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run.join(', '))).join(', ');
}
