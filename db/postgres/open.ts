import { drizzle } from "drizzle-orm/node-postgres";
import pg from "pg";
import { compile, type Database, type Orm, type Tables } from "../engine/database";
import { announceUpgrade, type Migrations, pendingMigrations, type Print } from "../engine/migrations";
import { StorageError } from "../engine/storage-error";
import * as tables from "../schema/postgres";
import { describeOpenFailure } from "./open-failure";

/** Any number, as long as every release uses the same one. */
const MIGRATION_LOCK = 7776;

interface Querier {
  query: (config: pg.QueryConfig, values?: unknown[]) => Promise<pg.QueryResult>;
}

// Queries are typed against SQLite. They use only what both engines have, which the tests hold them to.
function ormOn(client: Querier): Orm {
  // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- Outside its own transactions, which we do not use, Drizzle calls nothing but `query`.
  return drizzle({ client: client as pg.Pool }) as unknown as Orm;
}

export interface PostgresOptions {
  /** Turns a database or a peer that has gone silent into an error. Operators' long commands go without. */
  readonly timeout?: number;
  /** Refuse a database that would need migrating, instead of changing it. */
  readonly leavesFormat?: boolean;
  /** Hears of what is wrong with a database that is in use already, and so is not refused. */
  readonly warn?: Print;
  /** Hears how an upgrade is getting on. */
  readonly print?: Print;
}

export async function openPostgres(
  url: string,
  migrations: Migrations,
  options: PostgresOptions = {},
): Promise<Database> {
  const { timeout } = options;
  const connection = {
    connectionString: plainSslMode(withoutSystemRoots(url)),
    connectionTimeoutMillis: 5000,
    keepAlive: true,
  };
  const { isPooled } = await setUp(connection, migrations, options);

  // On the database's side too, or a server that died in mid-batch would hold its locks for hours.
  const limits = timeout ? { statement_timeout: timeout, idle_in_transaction_session_timeout: timeout } : {};
  // A pooler refuses these as startup parameters, and may give each transaction another session. So nothing
  // may outlast a transaction there: each sets its own limits, and statements have no names.
  const localLimits = isPooled ? Object.entries(limits).map(([name, ms]) => `set local ${name} = ${ms}`) : [];
  const pool = new pg.Pool({ ...connection, query_timeout: timeout, ...(!isPooled && limits) });
  // A lost connection also fails the query that needs it, which is where it is handled. Unheard, it would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));

  /** Commits unless `work` gives false. */
  async function transaction<T>(begin: string, work: (client: pg.PoolClient) => Promise<T>): Promise<T> {
    const client = await pool.connect();
    try {
      await client.query([begin, ...localLimits].join("; "));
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

  const throughPooler: Querier = {
    query: (config, values) =>
      transaction("begin", (client) => client.query({ ...config, name: undefined }, values)),
  };

  return {
    orm: ormOn(isPooled ? throughPooler : pool),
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
    sizeInBytes: async () => {
      const { rows } = await pool.query<{ size: string }>(
        "select pg_database_size(current_database()) as size",
      );
      return Number(rows[0]?.size);
    },
    close: () => pool.end(),
  };
}

/** To libpq, `sslrootcert=system` means full checking against the usual authorities. The driver would open a file of that name. */
function withoutSystemRoots(address: string): string {
  const [base = "", query] = address.split(/\?(?=[^?]*$)/);
  const options = new URLSearchParams(query);
  if (options.get("sslrootcert") !== "system") return address;
  options.delete("sslrootcert");
  options.set("sslmode", "verify-full");
  return `${base}?${options.toString()}`;
}

/** The driver treats these modes as verify-full, and says so in a warning of many lines unless it is asked by that name. */
function plainSslMode(url: string): string {
  return url.includes("uselibpqcompat=true")
    ? url
    : url.replace(/(?<=[?&]sslmode=)(prefer|require|verify-ca)\b/, "verify-full");
}

async function connect(connection: pg.ClientConfig): Promise<pg.Client> {
  try {
    const client = new pg.Client(connection).on("error", () => undefined);
    await client.connect();
    return client;
  } catch (error) {
    throw describeOpenFailure("connect to", error);
  }
}

async function setUp(
  connection: pg.ClientConfig,
  migrations: Migrations,
  options: PostgresOptions,
): Promise<{ isPooled: boolean }> {
  const client = await connect(connection);
  try {
    await migrate(client, migrations, options);
    // PostgreSQL greets a client with the id of the process that serves it. A pooler has to make one up.
    const { rows } = await client.query<{ pid: number }>("select pg_backend_pid() as pid");
    return { isPooled: !("processID" in client) || client.processID !== rows[0]?.pid };
  } catch (error) {
    throw describeOpenFailure("set up", error);
  } finally {
    await client.end();
  }
}

async function migrate(
  client: pg.Client,
  migrations: Migrations,
  { leavesFormat, warn, print }: PostgresOptions,
): Promise<void> {
  // Limits that a host has set for the user or the database would end a long migration at every start.
  await client.query(`begin; select set_config(name, '0', true) from pg_settings
    where name in ('statement_timeout', 'lock_timeout', 'transaction_timeout')`);
  const waiting = setTimeout(
    () => print?.("Waiting for another process that is upgrading the database."),
    2000,
  );
  await client
    .query("select pg_advisory_xact_lock($1)", [MIGRATION_LOCK])
    .finally(() => clearTimeout(waiting));
  await client.query("create table if not exists format (version integer primary key)");
  const { rows } = await client.query<{ version: number; encoding: string }>(
    "select coalesce(max(version), 0) as version, current_setting('server_encoding') as encoding from format",
  );
  const { version = 0, encoding = "" } = rows[0] ?? {};
  const pending = pendingMigrations(migrations, version);
  if (leavesFormat && pending.length > 0)
    throw new StorageError(
      "The database in DATABASE_URL is empty, or from an older release. Run this with the release that uses it, or start the server once to bring it up to date.",
    );
  if (encoding !== "UTF8") {
    const line = `The database in DATABASE_URL has the encoding ${encoding}, and players' names need UTF8. Make one with: createdb --encoding=UTF8 --locale=C --template=template0 NAME`;
    if (version === 0) throw new StorageError(line);
    warn?.(`${line}, and move there with backup and restore`);
  }
  const step = announceUpgrade(print, version, migrations, 1);
  for (const [index, statements] of pending.entries()) {
    step(`migration ${version + index + 1}`);
    for (const statement of statements) await client.query(statement);
  }
  if (version > 0 && pending.length > 0) {
    step("analysing and saving");
    // The planner knows nothing of a new column until then, and may pass over its index.
    await client.query("analyze");
  }
  await client.query("insert into format values ($1) on conflict do nothing", [migrations.length]);
  await client.query("commit");
}
