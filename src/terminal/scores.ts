/** `hangman scores`, for the operator of a site. */
import { existsSync } from 'node:fs';
import { LEVEL_NAMES } from '../game/levels.js';
import { allOf, Problem, type Result } from '../game/result.js';
import { plain } from '../game/text.js';
import { type Query, readChoice, readNumber } from '../link/query.js';
import { readAddress } from '../ranked/address.js';
import { openDatabase } from '../ranked/database.js';
import type { Db } from '../ranked/schema.js';
import { removeScore, topScores } from '../ranked/scores.js';

const NUMBERS = { min: 1, max: 2 ** 31 - 1 };

export async function listScores(options: Query): Promise<Result<string[]>> {
  const asked = allOf<{ level: string | null; limit: number | null }>({
    level: readChoice(options, 'level', LEVEL_NAMES),
    limit: readNumber(options, 'limit', NUMBERS),
  });
  if (asked instanceof Problem) return asked;
  const row = (...cells: (string | number)[]): string =>
    cells.map((cell, column) => `${cell}`.padEnd([9, 8, 7, 7, 12][column] ?? 0)).join('');
  return withDatabase(async (db) => {
    const lines: string[] = [];
    for (const level of asked.level ? [asked.level] : LEVEL_NAMES) {
      for (const [place, { id, name, score, date }] of (
        await topScores(db, level, asked.limit ?? NUMBERS.max)
      ).entries()) {
        lines.push(row(id, level, place + 1, score, date, plain(name)));
      }
    }
    return lines.length > 0
      ? [row('ID', 'Level', 'Place', 'Score', 'Date', 'Name'), ...lines]
      : ['No scores yet.'];
  });
}

export async function removeEntry(options: Query): Promise<Result<string[]>> {
  const id = readNumber(options, 'id', NUMBERS);
  if (id instanceof Problem) return id;
  return withDatabase<Result<string[]>>(async (db) => {
    const removed = id === null ? null : await removeScore(db, id);
    if (!removed)
      return new Problem('not-found', `There is no entry with the ID ${id}. List them with: hangman scores`);
    return [`Removed entry ${id}: ${plain(removed.name)}, ${removed.score} points on ${removed.level}.`];
  });
}

async function withDatabase<T>(work: (db: Db) => Promise<T>): Promise<Result<T>> {
  const address = readAddress(process.env.DATABASE_URL);
  if (address instanceof Problem) return address;
  if (!address)
    return new Problem(
      'bad-setting',
      'DATABASE_URL is off, so there are no scores. Set it as the server has it.',
    );
  if (address.kind === 'sqlite' && !existsSync(address.path)) {
    return new Problem(
      'not-found',
      `There is no database at ${plain(address.path)}. Run this in the server's folder, or set DATABASE_URL.`,
    );
  }
  let failure: string | null = null;
  const report = (reason: string): void => {
    failure = /no such table|relation .* does not exist/.test(reason)
      ? 'it has no scores of this game. Check DATABASE_URL.'
      : reason;
  };
  const database = openDatabase(address, report, false);
  const result = await database.write(work);
  await database.close();
  return failure === null
    ? result
    : new Problem('unavailable', `The database can't be used: ${plain(failure)}`);
}
