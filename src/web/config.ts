import { allOf, Problem, type Result } from '../game/result.js';
import { badValue, lastValue, type Query, readChoice, readNumber } from '../link/query.js';
import { type Address, readAddress } from '../ranked/address.js';

export const PORTS = { min: 0, max: 65535 };
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
/** It is printed inside shell quotes, so it gets no more characters than an address needs. */
const PUBLIC_URL = /^https?:\/\/[\p{L}\d.:[\]_-]+(\/[\w.~%-]+)*\/?$/iu;

export interface Config {
  readonly port: number;
  readonly host: string | null;
  /** With no slash at its end. */
  readonly publicUrl: string | null;
  readonly trustProxy: number;
  readonly cheat: boolean;
  readonly database: Address | null;
  readonly logLevel: string;
}

/** The readers of a link's parameters serve here too: a schema library would slow the start. */
export function readConfig(environment: NodeJS.ProcessEnv): Result<Config> {
  const settings: Query = new Map(
    Object.entries(environment).map(([name, value = '']) => [name, [value.trim()]]),
  );
  const cheat = readChoice(settings, 'CHEAT', ['on', 'off']);
  return allOf<Config>({
    port: readNumber(settings, 'PORT', PORTS) ?? 3000,
    host: readHost(lastValue(settings, 'HOST')),
    publicUrl: readPublicUrl(lastValue(settings, 'PUBLIC_URL')),
    trustProxy: readNumber(settings, 'TRUST_PROXY', { min: 0, max: 20 }) ?? 0,
    cheat: cheat instanceof Problem ? cheat : cheat !== 'off',
    database: readAddress(environment.DATABASE_URL),
    logLevel: readChoice(settings, 'LOG_LEVEL', LOG_LEVELS) ?? 'info',
  });
}

function readHost(host: string | null): Result<string | null> {
  return host === null || /^[\w.:%-]+$/.test(host)
    ? host
    : badValue('HOST', host, 'a host name or an address, such as 127.0.0.1');
}

function readPublicUrl(url: string | null): Result<string | null> {
  if (url === null) return null;
  if (PUBLIC_URL.test(url) && URL.canParse(url)) return new URL(url).href.replace(/\/$/, '');
  return badValue('PUBLIC_URL', url, 'an address such as https://hangman.example.org, with no query');
}
