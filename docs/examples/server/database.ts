// SQLite for one process, or PostgreSQL for any number, behind one small interface.
// Nothing catches their failures: the process ends, and the others or its next start treat that as an outage.

import Sqlite from 'libsql';
import pg from 'pg';

const TIMEOUT_MS = 15_000;
const PROBE_MS = 3000;

export interface Database {
  /** Takes `$1` and so on. It resolves once what it wrote is on the disk. */
  query<Row>(sql: string, ...values: unknown[]): Promise<Row[]>;
  /** Sends to every process, this one too. */
  notify(text: string): Promise<unknown>;
  listen(listener: (text: string) => void): Promise<unknown>;
}

export function openSqlite(path: string, schema: string): Database {
  const db = new Sqlite(path);
  // The exclusive lock refuses a second process, which could not hear of this one's moves.
  db.exec(`PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; ${schema}`);
  const statements = new Map<string, Sqlite.Statement>();
  let commit: Promise<void> | undefined;
  return {
    async query<Row>(sql: string, ...values: unknown[]) {
      // The queries of one turn of the event loop share a transaction, and so one write to the disk.
      if (!commit) db.exec('BEGIN');
      const committed = (commit ??= new Promise(setImmediate).then(() => {
        commit = undefined;
        db.exec('COMMIT');
      }));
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
  // The lock lets several processes start at once.
  await pool.query(`SELECT pg_advisory_xact_lock(1); ${schema}`);
  return {
    query: async (sql, ...values) => (await pool.query(sql, values)).rows,
    notify: (text) => pool.query(`SELECT pg_notify('rooms', $1)`, [text]),
    listen: (listener) => listen(pool, listener),
  };
}

/** A connection that only listens can die in silence, as behind a NAT. So it is sent an empty notice now and then. */
async function listen(pool: pg.Pool, listener: (text: string) => void): Promise<void> {
  const client = await pool.connect();
  let hasHeard = true;
  client.on('notification', ({ payload }) => {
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
        "LISTEN has gone deaf, and is being started again. It cannot work in PgBouncer's transaction mode.",
      );
      clearInterval(timer);
      client.release(true);
      await listen(pool, listener);
    }
  }, PROBE_MS);
}
