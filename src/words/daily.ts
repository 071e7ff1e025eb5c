import { seededDice } from '../game/chance.js';
import { NO_ORIGIN, type Puzzle, puzzleOf, SALTS } from '../game/puzzle.js';
import { Problem, type Result } from '../game/result.js';
import { NO_SETTINGS, rulesOf } from '../game/settings.js';
import { quote } from '../game/text.js';
import type { Lexicon } from './lexicon.js';

const FIRST_DATE = '2026-01-01';
const DAY = 24 * 60 * 60 * 1000;

/** The UTC day of a moment, as YYYY-MM-DD. */
export function dateOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** Null on the first day, which has none before it. */
export function dayBefore(date: string): string | null {
  return isDate(date) && date > FIRST_DATE ? dateOf(Date.parse(date) - DAY) : null;
}

export function dealDaily(lexicon: Lexicon, asked: string | null, now: number): Result<Puzzle> {
  const today = dateOf(now);
  const date = asked ?? today;
  const day = (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY;
  // Past its end the list begins again, which is still more than ten years after a word's last turn.
  const word = isDate(date) && day >= 0 && date <= today && lexicon.daily[day % lexicon.daily.length];
  if (!word) {
    const message = `date can't be ${quote(date)}. Use a day from ${FIRST_DATE} to ${today} (UTC), written YYYY-MM-DD.`;
    return new Problem('bad-setting', message, 'date');
  }
  const mode = 'daily';
  return puzzleOf(word, seededDice(date)(SALTS), rulesOf({ ...NO_SETTINGS, mode }), {
    ...NO_ORIGIN,
    mode,
    date,
  });
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(time) && dateOf(time) === text;
}
