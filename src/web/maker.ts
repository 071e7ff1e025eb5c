import { lessonOf, PLAIN_RULES, SALTS } from '../game/puzzle.js';
import { Problem } from '../game/result.js';
import { start } from '../game.js';
import { longestQuery } from '../link/longest.js';
import { MAX_URL_LENGTH, writePosition } from '../link/position.js';
import type { Query } from '../link/query.js';
import type { World } from '../words/deal.js';
import { understand } from '../words/make.js';
import type { Form } from './form.js';
import { readOrder } from './intent.js';
import type { MakerPage, Shown } from './page.js';
import { sharedUrl, type Visit } from './visit.js';

/** Some chat programs cut a link that is longer. */
const SAFE_LINK_LENGTH = 2000;

export function emptyMaker(query: Query): MakerPage {
  return { kind: 'maker', list: '', query, understood: null, made: null };
}

export function answerMake(form: Form, visit: Visit, world: World): Shown {
  const blank = { ...emptyMaker(form.query), list: form.exact('list') };
  const order = visit.problem ?? readOrder(form);
  if (order instanceof Problem) return { page: blank, problem: order };
  const understood = understand(order.list, order.alphabet);
  const page = { ...blank, understood };
  const [first, ...rest] = understood.entries;
  if (!first) return { page, problem: understood.problem ?? undefined };

  const rules = { ...PLAIN_RULES, lives: order.lives ?? PLAIN_RULES.lives, alphabet: understood.alphabet };
  const puzzle = lessonOf([first, ...rest], world.dice(SALTS), rules);
  if (visit.home.length + longestQuery(puzzle) > MAX_URL_LENGTH) {
    const message = `This list's links could pass ${MAX_URL_LENGTH} characters during play. Split it in two, shorten the clues, or give fewer lives.`;
    return { page, problem: new Problem('bad-list', message, 'list') };
  }
  const link = writePosition(start(puzzle));
  const url = sharedUrl(visit, link);
  const tooLong = `This link has ${url.length} characters, and some chat programs cut a link at ${SAFE_LINK_LENGTH}. Send it by mail, or split the list.`;
  const warning =
    [...(url.length > SAFE_LINK_LENGTH ? [tooLong] : []), ...understood.doubts].join(' ') || null;
  return { page: { ...page, made: { link, url, warning } }, fleeting: true };
}
