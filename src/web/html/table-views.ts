import { LEVEL_NAMES } from '../../game/levels.js';
import { capitalise } from '../../game/text.js';
import { given } from '../../link/query.js';
import { ABOUT_RANKED } from '../help.js';
import type { ReviewPage, ScoresPage } from '../page.js';
import { ownPath, type Visit } from '../visit.js';
import { grouped, parOf, percent } from '../wording.js';
import { onwardLinks } from './game-view.js';
import type { View } from './view.js';

export function reviewView(page: ReviewPage, visit: Visit): View {
  const { board, position, onward } = page.game;
  return {
    template: 'review',
    title: 'Review',
    data: {
      word: board.answer?.toUpperCase(),
      steps: page.review.steps.map(({ guess, wordsLeft, chance, best }) => ({
        guess: guess.toUpperCase(),
        result: board.misses.includes(guess) ? 'miss' : 'hit',
        wordsLeft: grouped(wordsLeft),
        chance: chance.toFixed(3),
        percent: percent(chance),
        best: best.toUpperCase(),
      })),
      par: parOf(page),
      links: [
        ...(onward ? onwardLinks(board, { ...onward, review: null, dayBefore: null }, visit) : []),
        { label: 'Back', href: ownPath(visit, position) },
      ],
    },
  };
}

export function scoresView({ level, scores }: ScoresPage, visit: Visit): View {
  return {
    template: 'scores',
    title: `Top scores: ${level}`,
    data: {
      root: visit.root,
      level,
      levels: LEVEL_NAMES.map((name) => ({
        label: capitalise(name),
        href: ownPath(visit, given({ view: 'scores', level: name })),
        current: name === level,
      })),
      scores: scores.map((score, place) => ({ ...score, place: place + 1 })),
      about: ABOUT_RANKED,
      hidden: [...given({ action: 'start', level }), ...visit.display],
    },
  };
}
