import type { IncomingHttpHeaders } from 'node:http';

export const FORMATS = ['html', 'text', 'json'] as const;
export type Format = (typeof FORMATS)[number];

export interface Negotiated {
  readonly format: Format;
  /** The request headers that had a say. */
  readonly vary: string | null;
}

const NAMED = new Map<string, Format>([
  ['text/html', 'html'],
  ['application/xhtml+xml', 'html'],
  ['application/json', 'json'],
  ['text/plain', 'text'],
]);

const TERMINAL_CLIENT = /^(curl|wget|httpie)/i;

/** Link previewers send no preference either, so only the known terminal clients get text for it. */
export function negotiate(asked: Format | null, headers: IncomingHttpHeaders): Negotiated {
  if (asked) return { format: asked, vary: null };
  const named = namedIn(headers.accept ?? '');
  if (named) return { format: named, vary: 'Accept' };
  return {
    format: TERMINAL_CLIENT.test(headers['user-agent'] ?? '') ? 'text' : 'html',
    vary: 'Accept, User-Agent',
  };
}

/** Express's `req.accepts` can't tell a type that is named from one that a wildcard lets in. */
function namedIn(accept: string): Format | null {
  if (accept.startsWith('text/html,')) return 'html';
  let best: Format | null = null;
  let bestWeight = 0;
  for (const range of accept.toLowerCase().split(',')) {
    const [type = '', ...parameters] = range.split(';').map((part) => part.trim());
    const weight = Number(parameters.find((parameter) => parameter.startsWith('q='))?.slice(2) ?? 1);
    const format = NAMED.get(type);
    if (format && weight > bestWeight) [best, bestWeight] = [format, weight];
  }
  return best;
}
