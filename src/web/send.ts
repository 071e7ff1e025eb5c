import type { ServerResponse } from 'node:http';
import type { ProblemCode } from '../game/result.js';
import { renderHtml } from './html/render.js';
import { renderJson } from './json.js';
import type { Reply, Shown } from './page.js';
import { renderText } from './text.js';
import { ownPath, type Visit, withoutCheat } from './visit.js';

const RENDERERS = {
  html: { type: 'text/html; charset=utf-8', render: renderHtml },
  text: { type: 'text/plain; charset=utf-8', render: renderText },
  json: { type: 'application/json; charset=utf-8', render: renderJson },
} as const;

/** Any other problem is a 400. */
const STATUSES: Partial<Record<ProblemCode, number>> = {
  'not-found': 404,
  'wrong-method': 405,
  'old-turn': 409,
  'body-too-large': 413,
  'url-too-long': 414,
  'too-many-requests': 429,
  internal: 500,
  unavailable: 503,
};

/** One `writeHead` with a flat list is Node's quickest way, and `res.send` would hash each page for an ETag. */
export function send(
  response: ServerResponse,
  reply: Reply,
  visit: Visit,
  security: readonly string[],
): void {
  const headers = [...security];
  if (visit.vary) headers.push('Vary', visit.vary);
  if ('location' in reply) {
    headers.push('Cache-Control', 'no-store', 'Location', reply.location, 'Content-Length', '0');
    response.writeHead(reply.status, headers).end();
    return;
  }
  const { type, render } = RENDERERS[visit.format];
  const body = render(reply, reply.page.kind === 'run' ? withoutCheat(visit) : visit);
  const refresh = refreshOf(reply, visit);
  if (refresh) headers.push('Refresh', refresh);
  headers.push('Cache-Control', reply.fleeting ? 'no-store' : 'private, no-cache');
  const size = Buffer.byteLength(body);
  headers.push('Content-Type', type, 'Content-Length', `${size}`);
  response.writeHead(reply.problem ? (STATUSES[reply.problem.code] ?? 400) : 200, headers);
  // ASCII is the same in Latin-1, which Node copies with no second pass to encode it.
  const encoding = size === body.length ? 'latin1' : 'utf8';
  // Under load this builds all the waiting pages and then writes them in one burst, so that the
  // processor's caches stay warm for each job and the other end is woken once.
  setImmediate(() => response.end(body, encoding));
}

/** Turns a timed game to its loss with no script. */
function refreshOf({ page }: Shown, visit: Visit): string | null {
  if (visit.format !== 'html' || page.kind !== 'game' || page.onward || page.board.secondsLeft === null)
    return null;
  return `${page.board.secondsLeft}; url=${ownPath(visit, page.position)}`;
}
