import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { compile, type Database, type Orm, type Tables } from "../engine/database";
import { type Migrations, pendingMigrations } from "../engine/migrations";
import { StorageError } from "../engine/storage-error";
import * as tables from "../schema/postgres";

/** Any number, as long as every release uses the same one. */
const MIGRATION_LOCK = 7776;

// Queries are typed against SQLite. They use only what both engines have, which the tests hold them to.
function ormOn(client: pg.Pool | pg.PoolClient): Orm {
  return drizzle(client) as unknown as Orm;
}

export interface PostgresOptions {
  /** Turns a database or a peer that has gone silent into an error. Operators' long commands go without. */
  readonly timeout?: number;
  /** Refuse a database that would need migrating, instead of changing it. */
  readonly leavesFormat?: boolean;
}

export async function openPostgres(
  url: string,
  migrations: Migrations,
  { timeout, leavesFormat }: PostgresOptions = {},
): Promise<Database> {
  const connection = { connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true };
  await migrate(new pg.Client(connection), migrations, leavesFormat ?? false);

  // On the database's side too, or a server that died in mid-batch would hold its locks for hours.
  const pool = new pg.Pool({
    ...connection,
    query_timeout: timeout,
    statement_timeout: timeout,
    idle_in_transaction_session_timeout: timeout,
  });
  // A lost connection also fails the query that needs it, which is where it is handled. Unheard, it would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));

  /** Commits unless `work` gives false. */
  async function transaction<T>(begin: string, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    try {
      await client.query(begin);
      const result = await work(client);
      await client.query(result === false ? "rollback" : "commit");
      client.release();
      return result;
    } catch (error) {
      // Closing the connection rolls back, and works whatever state it is in.
      client.release(true);
      throw error;
    }
  }

  return {
    orm: ormOn(pool),
    tables: tables as unknown as Tables,
    batch: (steps) =>
      transaction("begin", async (client) => {
        for (const { sql, params, isGuard } of steps.map(compile)) {
          const { rowCount } = await client.query(sql, params);
          if (isGuard && rowCount === 0) return false;
        }
        return true;
      }),
    atOneMoment: (work) =>
      transaction("begin isolation level repeatable read", (client) => work(ormOn(client))),
    close: () => pool.end(),
  };
}

async function migrate(client: pg.Client, migrations: Migrations, leavesFormat: boolean): Promise<void> {
  await client.connect().catch((error: unknown) => {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new StorageError(`Cannot connect to the database in DATABASE_URL: ${message || String(code)}.`);
  });
  try {
    await client.query("begin");
    await client.query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    await client.query("create table if not exists format (version integer primary key)");
    const { rows } = await client.query<{ version: number | null }>(
      "select max(version) as version from format",
    );
    const pending = pendingMigrations(migrations, rows[0]?.version ?? 0);
    if (leavesFormat && pending.length > 0)
      throw new StorageError(
        "The database in DATABASE_URL is empty, or from an older release. Back it up with the release that uses it.",
      );
    for (const statement of pending.flat()) await client.query(statement);
    await client.query("insert into format values ($1) on conflict do nothing", [migrations.length]);
    await client.query("commit");
  } finally {
    await client.end();
  }
}
