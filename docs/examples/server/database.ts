// One small interface over SQLite (for a single process) and PostgreSQL (for any number of processes). Failed queries
// are deliberately not caught: the process exits, and the other processes or its restart handle that as an outage.

import Sqlite from 'libsql';
import pg from 'pg';

const TIMEOUT_MS = 15_000;
const PROBE_MS = 3000;

const logError = ({ message }: Error): void => console.error(`A database connection failed: ${message}`);

export interface Database {
  /** Runs SQL with placeholders `$1`, `$2` and so on. Resolves once any writes are on disk. */
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Broadcasts text to every server process, including this one. With SQLite it does nothing. */
  notify(text: string): Promise<unknown>;
  listen(listener: (text: string) => void): Promise<unknown>;
}

export function openSqlite(path: string, schema: string): Database {
  const db = new Sqlite(path);
  // The exclusive lock keeps out a second process, which could not be notified of this process's moves.
  db.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${schema}`);
  const statements = new Map<string, Sqlite.Statement>();
  let commit: Promise<void> | undefined;
  return {
    async query<Row>(sql: string, ...values: unknown[]) {
      // Queries in the same turn of the event loop share one transaction, and so one disk write.
      if (!commit) {
        db.exec('BEGIN');
        commit = new Promise(setImmediate).then(() => {
          commit = undefined;
          db.exec('COMMIT');
        });
      }
      const committed = commit;
      const statement = statements.get(sql) ?? db.prepare(sql.replaceAll('$', '?'));
      statements.set(sql, statement);
      const rows = statement.all(values) as Row[];
      await committed;
      return rows;
    },
    notify: async () => undefined,
    listen: async () => undefined,
  };
}

export async function openPostgres(connectionString: string, schema: string): Promise<Database> {
  const pool = new pg.Pool({
    connectionString,
    query_timeout: TIMEOUT_MS,
    connectionTimeoutMillis: TIMEOUT_MS,
  });
  // An idle connection that fails is replaced by the pool. Without a listener, its error would end the process.
  pool.on('error', logError);
  // The advisory lock lets several processes create the schema at the same time without conflict.
  await pool.query(`SELECT pg_advisory_xact_lock(1); ${schema}`);
  return {
    query: async (sql, ...values) => (await pool.query(sql, values)).rows,
    notify: (text) => pool.query(`SELECT pg_notify('rooms', $1)`, [text]),
    listen: (listener) => listen(pool, listener),
  };
}

/**
 * Listens for notifications. An idle connection can die silently, for example behind a NAT, so this sends itself an
 * empty notification periodically and reconnects if none arrives.
 */
async function listen(pool: pg.Pool, listener: (text: string) => void): Promise<void> {
  const client = await pool.connect();
  let hasHeard = true;
  client.on('error', logError).on('notification', ({ payload }) => {
    hasHeard = true;
    if (payload) listener(payload);
  });
  await client.query('LISTEN rooms');
  const timer = setInterval(async () => {
    if (hasHeard) {
      hasHeard = false;
      await pool.query('NOTIFY rooms');
    } else {
      console.error(
        "LISTEN has stopped receiving notifications, and is being restarted. It cannot work in PgBouncer's transaction mode.",
      );
      clearInterval(timer);
      client.release(true);
      await listen(pool, listener);
    }
  }, PROBE_MS);
}
