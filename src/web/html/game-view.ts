import type { Board } from '../../game/board.js';
import { labelsOf } from '../../game/captions.js';
import type { Problem } from '../../game/result.js';
import { count, plain } from '../../game/text.js';
import { given, type Parameter } from '../../link/query.js';
import type { GamePage, Onward, RunPage } from '../page.js';
import { ownPath, sharedUrl, type Visit } from '../visit.js';
import { standingOf } from '../wording.js';
import { boardView, titleOf } from './board-view.js';
import { fill } from './templates.js';
import type { View } from './view.js';

export function gameView({ board, position, restart, onward }: GamePage, visit: Visit): View {
  const results = board.lesson && board.lesson.rounds > 1 ? board.lesson.results : null;
  return {
    template: 'game',
    title: titleOf(board),
    preview: `Can you find this word of ${count(board.length, 'letter')}?`,
    data: {
      board: boardView(board, visit),
      heading: labelsOf(board).join(' · '),
      form: {
        method: 'get',
        action: visit.root,
        hidden: fill('hidden', { hidden: [...position, ...visit.kept] }),
      },
      links: onward ? onwardLinks(board, onward, visit) : [],
      results,
      tally: results && `${results.filter(({ status }) => status === 'won').length} of ${results.length} won`,
      share: {
        result: onward?.share,
        // An evil opponent holds to no word.
        same: board.origin.mode === 'evil' ? 'game' : 'word',
        position: sharedUrl(visit, position),
        restart: sharedUrl(visit, restart),
      },
      run: null,
    },
  };
}

/** The likeliest step comes first. */
export function onwardLinks(
  { lesson, origin }: Board,
  onward: Onward,
  visit: Visit,
): { label: string; href: string }[] {
  const again = lesson ? 'Play it again' : origin.mode === 'daily' ? 'Play another word' : 'Play again';
  const links: [string, readonly Parameter[] | null][] = [
    ['Next word', onward.next],
    [again, onward.again],
    ['Review', onward.review],
    ['The day before', onward.dayBefore],
    ['Make your own', lesson && !onward.next ? [['view', 'make']] : null],
  ];
  return links.flatMap(([label, link]) => (link ? [{ label, href: ownPath(visit, link) }] : []));
}

export function runView(page: RunPage, problem: Problem | null, visit: Visit): View {
  const { board, id, turn, stage, level } = page;
  const fields =
    stage === 'over' ? given({ action: 'start', level }) : given({ action: stage, run: id, turn });
  return {
    template: 'game',
    title: titleOf(board),
    data: {
      board: boardView(board, visit),
      heading: ['Ranked run', ...labelsOf(board)].join(' · '),
      form: {
        method: 'post',
        action: visit.root,
        hidden: fill('hidden', { hidden: [...fields, ...visit.display] }),
      },
      links: [],
      results: null,
      share: null,
      run: {
        score: page.score,
        stage,
        standing: standingOf(page),
        name: plain(page.name),
        error: problem?.message,
        scores: ownPath(visit, given({ view: 'scores', level })),
      },
    },
  };
}
