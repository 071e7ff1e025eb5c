import { ENGLISH } from '../game/alphabets.js';
import { Problem, type Result } from '../game/result.js';
import { type Game, isTried, play, start } from '../game.js';
import { allWords, countHolders, countWords, fitting, type WordSet, without } from './fitting.js';
import { type RatedShelf, ratingAt } from './index-file.js';
import type { Lexicon } from './lexicon.js';
import { placeOf } from './shelf.js';
import { bestLetter, LETTERS } from './solver.js';

/** The odds of a guess, counted over the whole list before it was played. */
export interface Step {
  readonly guess: string;
  readonly wordsLeft: number;
  readonly chance: number;
  readonly best: string;
}

export interface Review {
  readonly steps: readonly Step[];
  /** The solver's misses on this word. */
  readonly par: number;
}

function findWord({ puzzle }: Game, lexicon: Lexicon): { shelf: RatedShelf; place: number } | null {
  const shelf = lexicon.list.find(({ length }) => length === puzzle.word.length);
  const place =
    shelf && puzzle.rules.alphabet.keys === ENGLISH.keys ? placeOf(shelf, puzzle.word.toLowerCase()) : -1;
  return shelf && place >= 0 ? { shelf, place } : null;
}

export function canReview(game: Game, lexicon: Lexicon): boolean {
  return game.status !== 'playing' && findWord(game, lexicon) !== null;
}

export function reviewOf(game: Game, lexicon: Lexicon): Result<Review> {
  if (game.status === 'playing')
    return new Problem('no-review', 'This game is not over. Finish it, then ask for the review.');
  const found = findWord(game, lexicon);
  if (!found)
    return new Problem(
      'no-review',
      'This word is not in our list, so there are no odds to show. Leave out view=review.',
    );
  const steps: Step[] = [];
  let before = start(game.puzzle);
  let words = fitting(allWords(found.shelf), before);
  for (const move of game.moves) {
    if ('guess' in move) steps.push(stepOf(words, before, move.guess));
    const after = play(before, move);
    words = fitting(words, after, before);
    before = after;
  }
  return { steps, par: ratingAt(found.shelf.misses, found.place) };
}

function stepOf(words: WordSet, game: Game, guess: string): Step {
  const wordsLeft = countWords(words);
  const holders = countHolders(words);
  const right =
    guess.length === 1 ? holders[LETTERS.indexOf(guess)] : wordsLeft - countWords(without(words, guess));
  const best = bestLetter(holders, (letter) => isTried(game, LETTERS.charAt(letter)));
  return { guess, wordsLeft, chance: (right ?? 0) / wordsLeft, best: LETTERS.charAt(best) };
}
