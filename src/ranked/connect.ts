import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  CompiledQuery,
  type Dialect,
  Kysely,
  Migrator,
  PostgresDialect,
  type SqliteDatabase,
  SqliteDialect,
} from 'kysely';
import type { Address } from './address.js';
import { checkRelease, type Db, migrationsFor, type Tables } from './schema.js';

/** The server gives up on a query before we do, so that none is left waiting there, to commit after our 503. */
const POSTGRES_TIMEOUTS = { server: 1500, client: 2000 };
/** SQLite waits for a lock on the one thread that also serves casual games, so it must not wait long. */
const SQLITE_LOCK_WAIT = 100;

export async function connect(address: Address): Promise<Db> {
  return new Kysely<Tables>({
    dialect: await (address.kind === 'sqlite' ? sqlite(address.path) : postgres(address.url)),
  });
}

export async function migrate(db: Db, { kind }: Address): Promise<void> {
  const provider = { getMigrations: async () => migrationsFor(kind) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return;
  // Kysely calls a newer release's migration corrupt, which would send the operator the wrong way.
  if (`${error}`.includes('corrupted migrations')) await checkRelease(db);
  throw error;
}

/**
 * SQLite's default journal, not WAL: each commit is then in the file itself, and no log is left over
 * to be written into a file that has since been replaced.
 */
async function sqlite(path: string): Promise<Dialect> {
  const { default: Database } = await import('libsql');
  mkdirSync(dirname(path), { recursive: true });
  const file = new Database(path, { timeout: SQLITE_LOCK_WAIT });
  // In libsql, a prepared COMMIT that fails keeps its lock until it is garbage-collected. `exec` does not.
  const commit = {
    reader: false,
    all: () => [],
    iterate: () => [].values(),
    run() {
      file.exec('commit');
      return { changes: 0, lastInsertRowid: 0 };
    },
  };
  const database: SqliteDatabase = {
    close: () => file.close(),
    prepare: (sql) => (sql === 'commit' ? commit : file.prepare(sql)),
  };
  return new SqliteDialect({ database });
}

async function postgres(url: string): Promise<Dialect> {
  const { Pool } = await import('pg');
  const { server, client } = POSTGRES_TIMEOUTS;
  const pool = new Pool({
    connectionString: url,
    connectionTimeoutMillis: client,
    query_timeout: client,
    max: 5,
  });
  // A lost connection fails the query that meets it. Unheard, its event would also end the process.
  pool.on('error', () => {});
  pool.on('connect', (connection) => connection.on('error', () => {}));
  return new PostgresDialect({
    pool,
    // As a query, because poolers such as PgBouncer refuse it as a parameter of the connection.
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw(`set statement_timeout = ${server}`));
    },
  });
}
