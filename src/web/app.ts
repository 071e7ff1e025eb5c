import express, {
  type ErrorRequestHandler,
  type Express,
  type Request,
  type RequestHandler,
  type Response,
} from 'express';
import { Problem, type ProblemCode } from '../game/result.js';
import { MAX_URL_LENGTH } from '../link/position.js';
import { readQuery } from '../link/query.js';
import { answerGet, answerPost } from './answer.js';
import { FILES, type FixedFile } from './files.js';
import { type Form, MAX_BODY_BYTES, readForm } from './form.js';
import { readActionName } from './intent.js';
import { failure } from './page.js';
import { rateLimits } from './rate-limits.js';
import { securityHeaders } from './security.js';
import { send } from './send.js';
import type { Site } from './site.js';
import { readVisit, withoutCheat } from './visit.js';

export const URL_TOO_LONG = `This link is longer than ${MAX_URL_LENGTH} characters. Check that it was pasted only once, or start a new game.`;
const FORM = 'application/x-www-form-urlencoded';

export function createApp(site: Site): Express {
  const { config, log } = site;
  const security = securityHeaders(config);
  const app = express().disable('x-powered-by').set('trust proxy', config.trustProxy);
  const formOf = (response: Response): Form | undefined => response.locals.form as Form | undefined;

  function refuse(request: Request, response: Response, code: ProblemCode, message: string): void {
    const visit = readVisit(request, formOf(response)?.query ?? readQuery(searchOf(request)), config);
    send(response, failure(new Problem(code, message)), visit, security);
  }

  const get: RequestHandler = (request, response) => {
    if (request.url.length > MAX_URL_LENGTH) return refuse(request, response, 'url-too-long', URL_TOO_LONG);
    const query = readQuery(searchOf(request));
    const visit = readVisit(request, query, config);
    const reply = answerGet(query, visit, site);
    if (reply instanceof Promise) return reply.then((late) => send(response, late, visit, security));
    return send(response, reply, visit, security);
  };

  const parseForm: RequestHandler = (request, response, next) => {
    if (request.url.length > MAX_URL_LENGTH) return refuse(request, response, 'url-too-long', URL_TOO_LONG);
    if (request.is(FORM) === false)
      return refuse(request, response, 'bad-request', `Post the fields as ${FORM}, as curl -d does.`);
    response.locals.form = readForm(
      searchOf(request),
      Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0),
    );
    next();
  };

  const limits = rateLimits(
    (_, response) => readActionName((response.locals.form as Form).query) === 'start',
    (request, response) =>
      refuse(
        request,
        response,
        'too-many-requests',
        'Too many posts have come from your address. Wait a minute, and try again.',
      ),
  );

  const post: RequestHandler = async (request, response) => {
    const form = response.locals.form as Form;
    const visit = withoutCheat(readVisit(request, form.query, config));
    send(response, await answerPost(form, visit, site), visit, security);
  };

  const onError: ErrorRequestHandler = (error: Error & { status?: number }, request, response, _next) => {
    if (error.status === 413) {
      return refuse(
        request,
        response,
        'body-too-large',
        `A post can hold ${MAX_BODY_BYTES / 1024} KB. Go back, and shorten the text.`,
      );
    }
    if (error.status !== undefined && error.status < 500) {
      return refuse(
        request,
        response,
        'bad-request',
        `The request could not be read. Post the fields as ${FORM}, uncompressed.`,
      );
    }
    log.error({ stack: error.stack }, 'A request failed');
    refuse(
      request,
      response,
      'internal',
      'Something went wrong on our side. Try again, or start a new game.',
    );
  };

  if (log.isLevelEnabled('debug')) {
    app.use((request, response, next) => {
      // A link whose question mark was mangled has its query in the path.
      const path = request.path.replace(/[%&=].*/, '');
      response.on('finish', () =>
        log.debug({ method: request.method, path, status: response.statusCode }, 'Request'),
      );
      next();
    });
  }
  app.get('/', get);
  app.post('/', express.raw({ type: FORM, limit: MAX_BODY_BYTES, inflate: false }), parseForm, limits, post);
  app.all('/', (request, response) => {
    response.setHeader('Allow', 'GET, HEAD, POST');
    refuse(request, response, 'wrong-method', 'This site takes only GET and POST.');
  });
  app.get('/healthz', (_, response) => {
    response
      .writeHead(200, [...security, 'Cache-Control', 'no-store', 'Content-Type', 'text/plain'])
      .end('ok\n');
  });
  for (const [name, file] of Object.entries(FILES)) app.get(`/${name}`, serveFile(file, security));
  app.use((request, response) =>
    request.url.length > MAX_URL_LENGTH
      ? refuse(request, response, 'url-too-long', URL_TOO_LONG)
      : refuse(request, response, 'not-found', 'There is no page at this address. The whole game is at /.'),
  );
  app.use(onError);
  return app;
}

/** Express would parse `req.query` anew on each access, and by other rules than a link needs. */
function searchOf({ url }: Request): string {
  const mark = url.indexOf('?');
  return mark < 0 ? '' : url.slice(mark + 1);
}

function serveFile(
  { type, plain, gzipped, version }: FixedFile,
  security: readonly string[],
): RequestHandler {
  return (request, response) => {
    const zip = request.acceptsEncodings('gzip') === 'gzip';
    const body = zip ? gzipped : plain;
    const lifetime =
      searchOf(request) === `v=${version}` ? 'public, max-age=31536000, immutable' : 'no-cache';
    const headers = [...security, 'Cache-Control', lifetime, 'Vary', 'Accept-Encoding', 'Content-Type', type];
    if (zip) headers.push('Content-Encoding', 'gzip');
    response.writeHead(200, [...headers, 'Content-Length', `${body.length}`]).end(body);
  };
}
