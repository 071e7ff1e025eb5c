import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, Kysely, Migrator, PostgresDialect, SqliteDialect } from 'kysely';
import type { Address } from './address.js';
import { type Db, migrationsFor, type Tables } from './schema.js';

const POSTGRES_TIMEOUT = 2000;
/** SQLite waits for a lock on the one thread that also serves casual games, so it must not wait long. */
const SQLITE_LOCK_WAIT = 100;

/** Opens the database and brings it up to date. Kysely refuses one with a migration that we lack. */
export async function connect(address: Address): Promise<Db> {
  const dialect = address.kind === 'sqlite' ? await sqlite(address.path) : await postgres(address.url);
  const db = new Kysely<Tables>({ dialect });
  const provider = { getMigrations: async () => migrationsFor(address.kind) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;
  db.destroy().catch(() => {});
  const isNewer = error instanceof Error && /previously executed migration .* is missing/.test(error.message);
  throw isNewer ? new Error('it was written by a newer release') : error;
}

/**
 * SQLite's default journal, not WAL: each commit is then in the file itself, a copy of the file is a
 * backup, and no log is left over to be written into a file that has since been replaced.
 */
async function sqlite(path: string): Promise<Dialect> {
  const { default: Database } = await import('libsql');
  mkdirSync(dirname(path), { recursive: true });
  return new SqliteDialect({ database: new Database(path, { timeout: SQLITE_LOCK_WAIT }) });
}

async function postgres(url: string): Promise<Dialect> {
  const { Pool } = await import('pg');
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: POSTGRES_TIMEOUT,
    query_timeout: POSTGRES_TIMEOUT,
    max: 5,
  });
  // A lost connection fails the query that meets it. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return new PostgresDialect({ pool });
}
