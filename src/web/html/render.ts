import { SERIES } from '../../art/pictures.js';
import type { Problem } from '../../game/result.js';
import { FILES } from '../files.js';
import { helpFor } from '../help.js';
import type { Page, Shown } from '../page.js';
import { ownPath, type Visit } from '../visit.js';
import { gameView, runView } from './game-view.js';
import { makerView } from './maker-view.js';
import { menuView } from './menu-view.js';
import { reviewView, scoresView } from './table-views.js';
import { fill } from './templates.js';
import type { View } from './view.js';

export function renderHtml({ page, problem }: Shown, visit: Visit): string {
  const view = viewOf(page, problem ?? null, visit);
  const site = SERIES[visit.art].title;
  const title = view.title ? `${view.title} - ${site}` : `${site}: guess the word`;
  return fill('layout', {
    site,
    title: problem ? `Error: ${title}` : title,
    preview: view.preview ?? 'Guess the word, one letter at a time. The whole game is in the link.',
    indexable: view.indexable && !problem,
    name: view.template,
    style: `${visit.root}style.css?v=${FILES['style.css'].version}`,
    icon: `${visit.root}icon.svg?v=${FILES['icon.svg'].version}`,
    menu: ownPath(visit, []),
    help: ownPath(visit, [['view', 'help']]),
    body: fill(view.template, view.data),
  });
}

function viewOf(page: Page, problem: Problem | null, visit: Visit): View {
  switch (page.kind) {
    case 'game':
      return gameView(page, visit);
    case 'run':
      return runView(page, problem, visit);
    case 'menu':
      return menuView(page, problem, visit);
    case 'maker':
      return makerView(page, problem, visit);
    case 'review':
      return reviewView(page, visit);
    case 'scores':
      return scoresView(page, visit);
    case 'help':
      return {
        template: 'help',
        title: 'How to play',
        indexable: true,
        data: { ...helpFor(page.ranked), home: visit.home },
      };
    case 'error':
      return {
        template: 'error',
        title: 'That did not work',
        data: { message: problem?.message, menu: ownPath(visit, []) },
      };
  }
}
