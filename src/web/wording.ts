/** Sentences that the HTML and text formats share. */
import { count } from '../game/text.js';
import type { ReviewPage, RunPage } from './page.js';

export const SHORT_WORDS = 'Short words are the hard ones.';

export function standingOf({ stage, score, place, level }: RunPage): string | null {
  if (stage === 'move' || stage === 'next') return null;
  const result = `The run is over, with ${score} points.`;
  return place === null ? result : `${result} You are in place ${place} on ${level}.`;
}

export function parOf({ review, game }: ReviewPage): string {
  const misses = (amount: number): string => count(amount, 'miss', 'misses');
  return `Par is ${misses(review.par)}: what our solver makes on this word. You made ${misses(game.board.misses.length)}.`;
}

/** Rounding never makes a possible thing look impossible, or a likely one certain. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return '<1%';
  return rounded === 100 && chance < 1 ? '>99%' : `${rounded}%`;
}

export function grouped(amount: number): string {
  return `${amount}`.replace(/\B(?=(\d{3})+$)/g, ',');
}
