import { fileURLToPath } from 'node:url';
import type { Shelf } from './shelf.js';

/** The same folder from `src/words/` and from `dist/words/`. */
export const INDEX_FOLDER = fileURLToPath(new URL('../../dist/word-index', import.meta.url));

export const INDEX_FILES = {
  words: 'words.json',
  /** See `meanings.ts`. */
  meanings: 'meanings.txt',
  names: 'names.json',
} as const;

/** Families of words are told apart by one bit for each position, and a number holds 53. */
export const MAX_WORD_LENGTH = 50;

/** A shelf with two ratings for each word: its place in `TIERS`, and the solver's misses. */
export interface RatedShelf extends Shelf {
  readonly tiers: string;
  readonly misses: string;
}

export interface WordsFile {
  list: RatedShelf[];
  categories: Record<string, RatedShelf[]>;
  daily: string[];
}

export interface NamesFile {
  /** Offensive as a whole word of a name. */
  words: string[];
  /** Offensive anywhere in a name. */
  fragments: string[];
  /** Real names that pass in spite of the other two lists. */
  ordinary: string[];
}

/** A rating is a small number, kept as the character that many places after "0". */
export function writeRating(rating: number): string {
  return String.fromCharCode(48 + rating);
}

export function ratingAt(ratings: string, place: number): number {
  return ratings.charCodeAt(place) - 48;
}
