import * as z from 'zod/mini';
import { Problem, type Result } from '../game/result.js';
import { quote } from '../game/text.js';
import { type Address, readAddress } from '../ranked/address.js';

export interface Config {
  readonly port: number;
  readonly host: string | undefined;
  /** With no slash at its end. */
  readonly publicUrl: string | null;
  readonly trustProxy: number;
  readonly cheat: boolean;
  readonly database: Address | null;
  readonly logLevel: string;
}

const wholeNumber = (max: number) =>
  z.pipe(z.pipe(z.string().check(z.regex(/^\d+$/)), z.transform(Number)), z.number().check(z.lte(max)));
const oneOf = <const T extends readonly string[]>(choices: T) =>
  z.pipe(z.string().check(z.toLowerCase()), z.enum(choices));

const ENVIRONMENT = z.object({
  PORT: z.prefault(wholeNumber(65535), '3000'),
  HOST: z.optional(z.string().check(z.regex(/^[\w.:%-]+$/))),
  // It is printed inside shell quotes, so it gets no more characters than an address needs.
  PUBLIC_URL: z.optional(
    z.string().check(
      z.regex(/^https?:\/\/[\p{L}\d.:[\]_-]+(\/[\w.~%-]+)*\/?$/iu),
      z.refine((url) => URL.canParse(url)),
    ),
  ),
  TRUST_PROXY: z.prefault(wholeNumber(20), '0'),
  CHEAT: z.prefault(oneOf(['on', 'off']), 'on'),
  LOG_LEVEL: z.prefault(oneOf(['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent']), 'info'),
});

const WANTED: Readonly<Record<keyof typeof ENVIRONMENT.shape, string>> = {
  PORT: 'a whole number from 0 to 65535',
  HOST: 'a host name or an address, such as 127.0.0.1',
  PUBLIC_URL: 'an address such as https://hangman.example.org, with no query',
  TRUST_PROXY: 'the number of proxies in front, such as 1',
  CHEAT: 'on or off',
  LOG_LEVEL: 'trace, debug, info, warn, error, fatal or silent',
};

export function readConfig(environment: NodeJS.ProcessEnv): Result<Config> {
  const values = Object.fromEntries(
    Object.keys(WANTED).map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const { data, error } = ENVIRONMENT.safeParse(values);
  if (!data) {
    const name = error.issues[0]?.path[0] as keyof typeof WANTED;
    return new Problem('bad-setting', `${name} can't be ${quote(values[name] ?? '')}. Use ${WANTED[name]}.`);
  }
  const database = readAddress(environment.DATABASE_URL);
  if (database instanceof Problem) return database;
  return {
    port: data.PORT,
    host: data.HOST,
    publicUrl: data.PUBLIC_URL ? new URL(data.PUBLIC_URL).href.replace(/\/$/, '') : null,
    trustProxy: data.TRUST_PROXY,
    cheat: data.CHEAT === 'on',
    database,
    logLevel: data.LOG_LEVEL,
  };
}
