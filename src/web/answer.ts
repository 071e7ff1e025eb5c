/** From a request's intent to its reply. */
import { Problem, type Result } from '../game/result.js';
import type { Query } from '../link/query.js';
import { answerDeal, answerPlay, answerReview } from './casual.js';
import type { Form } from './form.js';
import { type GetIntent, readAction, readActionName, readGet } from './intent.js';
import { answerMake, emptyMaker } from './maker.js';
import { failure, type MenuPage, type Reply } from './page.js';
import { answerAction, answerRun, answerScores, RANKED_OFF } from './ranked.js';
import type { Site } from './site.js';
import type { Visit } from './visit.js';

/** Only the ranked pages wait for anything. */
export function answerGet(query: Query, visit: Visit, site: Site): Reply | Promise<Reply> {
  const intent = visit.problem ?? readGet(query);
  const reply = intent instanceof Problem ? intent : follow(intent, query, visit, site);
  return reply instanceof Problem ? { page: menu(query, site), problem: reply, fleeting: true } : reply;
}

function follow(intent: GetIntent, query: Query, visit: Visit, site: Site): Result<Reply> | Promise<Reply> {
  switch (intent.kind) {
    case 'play':
      return answerPlay(intent.position, visit, site.world);
    case 'deal':
      return answerDeal(intent.settings, intent.moves, visit, site.world);
    case 'review':
      return answerReview(intent.position, visit, site.world);
    case 'run':
      return answerRun(intent.id, site);
    case 'scores':
      return answerScores(intent.level, site);
    case 'maker':
      return { page: emptyMaker(query) };
    case 'help':
      return { page: { kind: 'help', ranked: site.database !== null } };
    case 'menu':
      return { page: menu(query, site) };
  }
}

export async function answerPost(form: Form, visit: Visit, site: Site): Promise<Reply> {
  const name = readActionName(form.query);
  if (name instanceof Problem) return failure(name);
  if (name === 'make') return answerMake(form, visit, site.world);
  if (!site.database) return RANKED_OFF;
  const action = visit.problem ?? readAction(name, form);
  return action instanceof Problem ? failure(action) : answerAction(action, visit, site);
}

function menu(query: Query, { world: { lexicon }, database }: Site): MenuPage {
  return {
    kind: 'menu',
    lengths: lexicon.list.map(({ length }) => length),
    categories: [...lexicon.categories.keys()],
    ranked: database !== null,
    query,
  };
}
