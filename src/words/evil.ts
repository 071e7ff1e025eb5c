import { streamAt } from '../game/chance.js';
import { settingsOf } from '../game/settings.js';
import { type Game, replay } from '../game.js';
import { fittingWords, placesIn } from './fitting.js';
import type { Lexicon } from './lexicon.js';
import { poolOf } from './pools.js';
import { familiesOf, placeOf, wordAt } from './shelf.js';
import { LETTERS } from './solver.js';

/**
 * The same board, with its word swapped for one of the largest family that a guess leaves.
 * The word stays if nothing fits, as when a link outlives its word list.
 */
export function dodge(game: Game, guess: string, lexicon: Lexicon): Game {
  const { puzzle } = game;
  const [shelf] = poolOf(lexicon, { ...settingsOf(puzzle), length: puzzle.word.length });
  if (!shelf) return game;
  const places = placesIn(fittingWords(shelf, game));
  const guessed = placeOf(shelf, guess);
  const family =
    guess.length === 1
      ? largest(familiesOf(shelf, places, LETTERS.indexOf(guess)))
      : places.filter((place) => place !== guessed);
  const place = family[streamAt(puzzle.salt, game.moves.length) % family.length];
  return place === undefined ? game : replay({ ...puzzle, word: wordAt(shelf, place) }, game.moves);
}

/** A tie goes to the family that shows the fewest letters, so first of all to the miss. */
function largest(families: Map<number, number[]>): number[] {
  const shown = (positions: number): number => positions.toString(2).replaceAll('0', '').length;
  const [best] = [...families].sort(([a, as], [b, bs]) => bs.length - as.length || shown(a) - shown(b));
  return best?.[1] ?? [];
}
