import { FAMILIAR, LEVELS, type Level, type Range, TIERS, type Tier } from '../game/levels.js';
import type { Settings } from '../game/settings.js';
import type { RatedShelf } from './index-file.js';
import type { Lexicon } from './lexicon.js';
import { filterShelf, type Shelf, sizeOf } from './shelf.js';

/** The words that a deal draws from. */
export type Pool = readonly Shelf[];
export type PoolSettings = Pick<Settings, 'length' | 'allWords' | 'level' | 'category'>;

const FEWEST_FAMILIAR = 20;
/** A level widens until it has this many words, so that a narrow choice does not repeat at once. */
const FEWEST_IN_LEVEL = 10;
/** In misses: how far a word is from a level for each step that it is better or less known. */
const TIER_DISTANCE = 2;

/** Bounded, because only a length and a category that have words are kept. */
const known = new WeakMap<Lexicon, Map<string, Pool>>();

export function shelvesOf(lexicon: Lexicon, category: string | null): readonly RatedShelf[] {
  return category === null ? lexicon.list : (lexicon.categories.get(category) ?? []);
}

export function poolOf(lexicon: Lexicon, settings: PoolSettings): Pool {
  const { length, allWords, level, category } = settings;
  const shelves = shelvesOf(lexicon, category).filter((shelf) => length === null || shelf.length === length);
  if (shelves.length === 0 || (level === null && (allWords || category !== null))) return shelves;

  const pools = known.get(lexicon) ?? new Map<string, Pool>();
  const key = `${length} ${allWords} ${level} ${category}`;
  const pool = pools.get(key) ?? (level ? nearest(shelves, LEVELS[level], allWords) : familiar(shelves));
  known.set(lexicon, pools.set(key, pool));
  return pool;
}

export function sizeOfPool(pool: Pool): number {
  return pool.reduce((size, shelf) => size + sizeOf(shelf), 0);
}

export function missesAt(shelf: RatedShelf, place: number): number {
  return Number.parseInt(shelf.misses.charAt(place), 36);
}

function tierAt(shelf: RatedShelf, place: number): Tier {
  return TIERS[shelf.tiers.charCodeAt(place) - 48] ?? 'other';
}

function familiar(shelves: readonly RatedShelf[]): Pool {
  const pool = shelves.map((shelf) => filterShelf(shelf, (place) => FAMILIAR.includes(tierAt(shelf, place))));
  return sizeOfPool(pool) < FEWEST_FAMILIAR ? shelves : pool;
}

/** The level's own words, and where those are too few, the ones that come closest. */
function nearest(shelves: readonly RatedShelf[], level: Level, allWords: boolean): Pool {
  const wanted = level.tiers.map((tier) => TIERS.indexOf(tier));
  const tierDistances = TIERS.map((_, tier) =>
    allWords ? 0 : outside([Math.min(...wanted), Math.max(...wanted)], tier),
  );
  const counts: number[] = [];
  const distances = shelves.map((shelf) =>
    new Uint8Array(sizeOf(shelf)).map((_, place) => {
      const distance =
        outside(level.misses, missesAt(shelf, place)) +
        outside(level.lengths, shelf.length) +
        TIER_DISTANCE * (tierDistances[TIERS.indexOf(tierAt(shelf, place))] ?? 0);
      counts[distance] = (counts[distance] ?? 0) + 1;
      return distance;
    }),
  );
  // Among a handful of words, the nearer third, or every level would deal the same ones.
  const enough = Math.min(FEWEST_IN_LEVEL, Math.ceil(sizeOfPool(shelves) / 3));
  let reach = 0;
  for (let size = counts[0] ?? 0; size < enough; size += counts[reach] ?? 0) reach++;
  return shelves.map((shelf, row) => filterShelf(shelf, (place) => (distances[row]?.[place] ?? 0) <= reach));
}

function outside([min, max]: Range, value: number): number {
  return Math.max(min - value, value - max, 0);
}
