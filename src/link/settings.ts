import { LEVEL_NAMES } from '../game/levels.js';
import { LIVES, MODES, TIMER } from '../game/puzzle.js';
import { allOf, Problem, type Result } from '../game/result.js';
import { NO_SETTINGS, type Settings } from '../game/settings.js';
import { badValue, given, lastValue, type Parameter, type Query, readChoice, readNumber } from './query.js';

const DEAL_PARAMETERS = [
  'difficulty',
  'seed',
  'lives',
  'words',
  'level',
  'category',
  'free',
  'timer',
  'mode',
];

export function asksForDeal(query: Query): boolean {
  return DEAL_PARAMETERS.some((name) => lastValue(query, name) !== null);
}

/** Checks each value's shape. Whether a word fits them is for the deal to say. */
export function readSettings(query: Query): Result<Settings> {
  const mode = readChoice(query, 'mode', MODES);
  if (mode === 'daily') return { ...NO_SETTINGS, mode, date: lastValue(query, 'date') };
  const pool = readChoice(query, 'words', ['familiar', 'all']);
  return allOf<Settings>({
    length: readLength(query),
    seed: lastValue(query, 'seed'),
    lives: readNumber(query, 'lives', LIVES),
    allWords: pool instanceof Problem ? pool : pool === 'all',
    level: readChoice(query, 'level', LEVEL_NAMES),
    category:
      lastValue(query, 'category')
        ?.toLowerCase()
        .replace(/[\s_]+/g, '-') ?? null,
    free: readFree(query),
    timer: readNumber(query, 'timer', TIMER),
    mode,
    date: null,
  });
}

export function writeSettings(settings: Settings): Parameter[] {
  const { length, seed, lives, allWords, level, category, free, timer, mode, date } = settings;
  const difficulty = mode === 'daily' ? null : (length ?? 'any');
  return given({
    difficulty,
    seed,
    lives,
    words: allWords ? 'all' : null,
    level,
    category,
    free,
    timer,
    mode,
    date,
  });
}

function readLength(query: Query): Result<number | null> {
  const value = lastValue(query, 'difficulty');
  if (value === null || value.toLowerCase() === 'any') return null;
  return /^\d{1,9}$/.test(value)
    ? Number(value)
    : badValue('difficulty', value, 'a word length such as 5, or any');
}

function readFree(query: Query): Result<string> {
  const value = lastValue(query, 'free') ?? '';
  const letters = value.toLowerCase().replace(/[\s,]/g, '');
  if (/^[a-z]*$/.test(letters)) return [...new Set(letters)].join('');
  return badValue('free', value, 'letters from A to Z, such as rstlne');
}
