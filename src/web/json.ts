import { ALPHABETS } from '../game/alphabets.js';
import type { Board } from '../game/board.js';
import { LEVEL_NAMES } from '../game/levels.js';
import { helpFor } from './help.js';
import type { GamePage, Page, Shown } from './page.js';
import { ownUrl, type Visit, withoutCheat } from './visit.js';

export function renderJson({ page, problem }: Shown, visit: Visit): string {
  const skipped = page.kind === 'maker' ? page.understood?.skipped : undefined;
  return `${JSON.stringify(problem ? { error: problem.message, code: problem.code, skipped } : fieldsOf(page, visit))}\n`;
}

function fieldsOf(page: Page, visit: Visit): object {
  switch (page.kind) {
    case 'game':
      return position(page, visit);
    case 'review':
      return { ...position(page.game, visit), review: page.review.steps, par: page.review.par };
    case 'run': {
      const { score, turn, place } = page;
      const url = ownUrl(visit, [['run', page.id]]);
      return { ...boardFields(page.board), url, restartUrl: null, score, turn, place: place ?? undefined };
    }
    case 'scores':
      return {
        level: page.level,
        scores: page.scores.map(({ name, score, date }) => ({ name, score, date })),
      };
    case 'maker': {
      if (!page.made || !page.understood) return { alphabets: ALPHABETS.map(({ id }) => id) };
      const { entries, skipped, alphabet } = page.understood;
      return { url: page.made.url, entries, skipped, alphabet: alphabet.id, warning: page.made.warning };
    }
    case 'menu':
      return { lengths: page.lengths, levels: LEVEL_NAMES, categories: page.categories };
    case 'help':
      return helpFor(page.ranked);
    case 'error':
      return {};
  }
}

function position({ board, position, restart, onward }: GamePage, visit: Visit): object {
  const { lesson } = board;
  return {
    ...boardFields(board),
    url: ownUrl(visit, position),
    restartUrl: ownUrl(withoutCheat(visit), restart),
    ...(board.origin.mode === 'daily' && { date: board.origin.date, share: onward?.share ?? null }),
    ...(lesson && {
      round: lesson.round,
      rounds: lesson.rounds,
      next: onward?.next ? ownUrl(visit, onward.next) : null,
      results: lesson.results ?? undefined,
    }),
  };
}

function boardFields(board: Board): object {
  const { status, pattern, length, lives, hits, misses, keys, last, message, answer } = board;
  const { hints, eliminated, clue, definition, secondsLeft } = board;
  const { level, category, mode } = board.origin;
  const maxLives = board.rules.lives;
  return {
    ...{ status, pattern, length, lives, maxLives, hits, misses, keys, last, message, answer },
    ...{ level, category, mode, hints, eliminated, clue, definition, secondsLeft },
  };
}
