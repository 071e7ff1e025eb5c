import { statSync } from 'node:fs';
import { Problem, type Result } from '../game/result.js';
import type { Address } from './address.js';
import { type Db, migrationsFor } from './schema.js';

const DEADLINE = 2500;
/** After a failed attempt to open it, so that a crowd of requests makes one attempt and one log line. */
const PAUSE = 500;

const UNAVAILABLE = new Problem(
  'unavailable',
  'Ranked play is unavailable just now, because its database is not answering. Try again in a minute. Casual games work as usual.',
);

/** A database that may be away. Any failure drops the connection, and the next use makes a new one. */
export interface Database {
  write<T>(work: (db: Db) => Promise<T>): Promise<Result<T>>;
  /** Gives `nothing` where no database file exists yet, because looking must not create one. */
  read<T>(work: (db: Db) => Promise<T>, nothing: T): Promise<Result<T>>;
  close(): Promise<void>;
}

interface Connection {
  readonly db: Db;
  readonly file: number | null;
}

export function openDatabase(address: Address, report: (reason: string) => void): Database {
  const known = Object.keys(migrationsFor(address.kind));
  let current: Promise<Connection> | null = null;
  let pausedUntil = 0;

  /** An open file outlives its name, so we would not otherwise notice that a backup has taken its place. */
  const fileNow = (): number | null =>
    address.kind === 'sqlite' ? (statSync(address.path, { throwIfNoEntry: false })?.ino ?? null) : 0;

  async function open(): Promise<Connection> {
    try {
      // Loaded late, so that the first casual page does not wait for the drivers.
      const { connect } = await import('./connect.js');
      return { db: await connect(address), file: fileNow() };
    } catch (error) {
      pausedUntil = performance.now() + PAUSE;
      throw error;
    }
  }

  async function drop(connection: Promise<Connection> | null): Promise<void> {
    if (connection !== current) return;
    current = null;
    await connection?.then(({ db }) => db.destroy()).catch(() => {});
  }

  async function attempt<T>(work: (db: Db) => Promise<T>): Promise<T> {
    current ??= open();
    const connection = current;
    try {
      const { db, file } = await connection;
      if (file !== fileNow()) {
        void drop(connection);
        return await attempt(work);
      }
      // Another instance may have been upgraded since we opened it.
      const applied = await db.selectFrom('kysely_migration').select('name').execute();
      if (applied.some(({ name }) => !known.includes(name)))
        throw new Error('it was written by a newer release');
      return await work(db);
    } catch (error) {
      void drop(connection);
      throw error;
    }
  }

  async function guarded<T>(task: () => Promise<T>): Promise<Result<T>> {
    if (performance.now() < pausedUntil) return UNAVAILABLE;
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('it did not answer in time')), DEADLINE);
    });
    try {
      return await Promise.race([task(), deadline]);
    } catch (error) {
      // The message only: a driver's other fields can hold a run's ID.
      const { message, code } = error as NodeJS.ErrnoException;
      report(message || code || 'unknown error');
      return UNAVAILABLE;
    } finally {
      clearTimeout(timer);
    }
  }

  return {
    write: (work) => guarded(() => attempt(work)),
    read: (work, nothing) => guarded(async () => (fileNow() === null ? nothing : attempt(work))),
    close: () => drop(current),
  };
}
