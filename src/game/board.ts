import {
  type Game,
  HINTS,
  type Hint,
  hasTaken,
  isTried,
  type Last,
  refusalOf,
  type Status,
  timeLeft,
} from '../game.js';
import { charactersOf, lowerCase, upperCase } from './alphabets.js';
import { messageOf } from './messages.js';
import type { Origin, Outcome, Rules } from './puzzle.js';
import { plain, shorten } from './text.js';

export interface Meaning {
  readonly definition: string;
  /** The definition with the word and its relatives blanked, where enough is left. */
  readonly clue: string | null;
}

export interface Slot {
  /** Null while the letter is hidden. */
  readonly text: string | null;
  /** `given` was shown from the start, and `missed` only by the loss. */
  readonly kind: 'given' | 'hidden' | 'found' | 'missed';
}

export interface LessonBoard {
  readonly round: number;
  readonly rounds: number;
  /** Only when the last word is over. */
  readonly results: readonly { readonly word: string; readonly status: Outcome }[] | null;
}

/** What the player may see. It holds the answer only when the game is over or the cheat is on. */
export interface Board {
  readonly status: Status;
  readonly slots: readonly Slot[];
  readonly pattern: string;
  /** The number of letters, without spaces, digits and punctuation. */
  readonly length: number;
  readonly lives: number;
  readonly rules: Rules;
  readonly origin: Origin;
  readonly hits: readonly string[];
  readonly misses: readonly string[];
  readonly eliminated: readonly string[];
  readonly keys: readonly string[];
  readonly hints: readonly Hint[];
  readonly last: Pick<Last, 'guess' | 'result'> | null;
  readonly message: string;
  readonly answer: string | null;
  readonly clue: string | null;
  readonly definition: string | null;
  readonly secondsLeft: number | null;
  readonly lesson: LessonBoard | null;
}

export function boardOf(game: Game, meaning: Meaning | null, now: number, cheat = false): Board {
  const { puzzle, status, last } = game;
  const { rules, lesson } = puzzle;
  const playing = status === 'playing';
  const slots = slotsOf(game);
  const lower = charactersOf(lowerCase(rules.alphabet, puzzle.word));
  const milliseconds = game.timedOut ? 0 : timeLeft(game, now);
  const canCheat = lesson === null && puzzle.origin.mode !== 'daily';
  const ownClue = lesson?.entries[lesson.results.length]?.clue;
  return {
    status,
    slots,
    pattern: slots
      .map(({ kind }, place) => (kind === 'hidden' || kind === 'missed' ? '_' : lower[place]))
      .join(''),
    length: slots.filter(({ kind }) => kind !== 'given').length,
    lives: game.lives,
    rules,
    origin: puzzle.origin,
    hits: game.hits,
    misses: game.misses,
    eliminated: game.eliminated,
    keys: playing ? rules.alphabet.keys.filter((key) => !isTried(game, key)) : [],
    hints: HINTS.filter((hint) => playing && !refusalOf(game, hint) && (hint !== 'clue' || meaning?.clue)),
    last: last && { guess: shorten(plain(last.guess), 80), result: last.result },
    message: messageOf(game),
    answer: !playing || (cheat && canCheat) ? puzzle.word : null,
    clue: ownClue ?? (hasTaken(game, 'clue') ? (meaning?.clue ?? null) : null),
    definition: playing ? null : (meaning?.definition ?? null),
    secondsLeft: milliseconds === null ? null : Math.ceil(milliseconds / 1000),
    lesson: lessonBoardOf(game),
  };
}

/** Our words are shown in capitals, and a player's own as they were written. */
export function asShown(
  { rules, lesson }: Pick<Board, 'rules'> & { lesson: object | null },
  text: string,
): string {
  return lesson ? text : upperCase(rules.alphabet, text);
}

function slotsOf({ puzzle, cells, hits, status }: Game): Slot[] {
  return cells.map(({ written, key }) => {
    if (key === null) return { text: written, kind: 'given' };
    if (status === 'won' || hits.includes(key)) return { text: asShown(puzzle, written), kind: 'found' };
    return status === 'lost'
      ? { text: asShown(puzzle, written), kind: 'missed' }
      : { text: null, kind: 'hidden' };
  });
}

function lessonBoardOf({ puzzle: { lesson }, status }: Game): LessonBoard | null {
  if (!lesson) return null;
  const [round, rounds] = [lesson.results.length + 1, lesson.entries.length];
  if (status === 'playing' || round < rounds) return { round, rounds, results: null };
  const results = lesson.entries.map(({ word }, place) => ({
    word,
    status: lesson.results[place] ?? status,
  }));
  return { round, rounds, results };
}
