/** Which words of a shelf fit a board. A bit set for each letter and position spares a scan of them. */
import type { Game } from '../game.js';
import { letterAt, placeOf, type Shelf, sizeOf } from './shelf.js';
import { LETTERS } from './solver.js';

/** One bit for each word of a shelf. */
export type WordSet = Int32Array;

const built = new WeakMap<Shelf, WordSet[]>();

/** The words with a letter at a position. One past the last position stands for "anywhere". */
function holding(shelf: Shelf, letter: number, position: number): WordSet {
  let sets = built.get(shelf);
  if (!sets) {
    sets = buildSets(shelf);
    built.set(shelf, sets);
  }
  return sets[position * LETTERS.length + letter] ?? emptySet(shelf);
}

function emptySet(shelf: Shelf): WordSet {
  return new Int32Array(Math.ceil(sizeOf(shelf) / 32));
}

function buildSets(shelf: Shelf): WordSet[] {
  const sets = Array.from({ length: (shelf.length + 1) * LETTERS.length }, () => emptySet(shelf));
  const add = (set: WordSet | undefined, place: number): void => {
    if (set) set[place >>> 5] = (set[place >>> 5] ?? 0) | (1 << place);
  };
  for (let place = 0, size = sizeOf(shelf); place < size; place++) {
    for (let position = 0; position < shelf.length; position++) {
      const letter = letterAt(shelf, place, position);
      add(sets[position * LETTERS.length + letter], place);
      add(sets[shelf.length * LETTERS.length + letter], place);
    }
  }
  return sets;
}

/** The words that would have given this board. The game's word must be of the shelf's length. */
export function fittingWords(shelf: Shelf, { cells, hits, misses, eliminated }: Game): WordSet {
  const set = emptySet(shelf).fill(-1);
  if (sizeOf(shelf) % 32 !== 0) set[set.length - 1] = ~(-1 << sizeOf(shelf));
  const narrow = (letter: string, position: number, present: boolean): void => {
    const other = holding(shelf, LETTERS.indexOf(letter), position);
    const flip = present ? 0 : -1;
    for (let at = 0; at < set.length; at++) set[at] = (set[at] ?? 0) & ((other[at] ?? 0) ^ flip);
  };
  for (const hit of hits) {
    for (const [position, { key }] of cells.entries()) narrow(hit, position, key === hit);
  }
  for (const wrong of [...misses, ...eliminated]) {
    const place = wrong.length === 1 ? -1 : placeOf(shelf, wrong);
    if (place >= 0) set[place >>> 5] = (set[place >>> 5] ?? 0) & ~(1 << place);
    if (wrong.length === 1) narrow(wrong, shelf.length, false);
  }
  return set;
}

export function placesIn(set: WordSet): number[] {
  const places: number[] = [];
  for (let at = 0; at < set.length; at++) {
    for (let bits = set[at] ?? 0; bits !== 0; bits &= bits - 1)
      places.push(at * 32 + 31 - Math.clz32(bits & -bits));
  }
  return places;
}

export function includes(set: WordSet, place: number): boolean {
  return place >= 0 && ((set[place >>> 5] ?? 0) & (1 << place)) !== 0;
}

/** For each letter, how many words of the set hold it. */
export function countHolders(shelf: Shelf, set: WordSet): number[] {
  return Array.from(LETTERS, (_, letter) => countShared(set, holding(shelf, letter, shelf.length)));
}

export function countWords(set: WordSet): number {
  return countShared(set, set);
}

function countShared(a: WordSet, b: WordSet): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) {
    // Adds up the bits in pairs, then in fours, then in bytes.
    let bits = (a[at] ?? 0) & (b[at] ?? 0);
    if (bits === 0) continue;
    bits -= (bits >>> 1) & 0x55555555;
    bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
    total += Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return total;
}
