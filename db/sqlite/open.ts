import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/better-sqlite3";
import { LRUCache } from "lru-cache";
import { compile, type Database, type Orm, type Step } from "../engine/database";
import { type Migrations, pendingMigrations } from "../engine/migrations";
import { StorageError } from "../engine/storage-error";
import * as tables from "../schema/sqlite";
import { connect } from "./connect";
import { formatOf, migrate, type MigrationOptions } from "./migrate";

const BUSY_TIMEOUT_MS = 5000;
const EMPTY_LOG_EVERY_MS = 60_000;

class GuardFailed extends Error {}

export function openSqlite(file: string, migrations: Migrations, options: MigrationOptions = {}): Database {
  const client = connect(file, { timeout: BUSY_TIMEOUT_MS });
  try {
    // Asked before anything is written, so that a newer database stays as it is.
    pendingMigrations(migrations, formatOf(client));
    client.pragma("journal_mode = WAL");
    client.pragma("synchronous = FULL");
    client.pragma("secure_delete = ON");
    migrate(client, migrations, options);
    client.pragma("foreign_keys = ON");
    client.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  } catch (error) {
    client.close();
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(String((error as NodeJS.ErrnoException).code)))
      throw new StorageError(
        `${file} is damaged. Put a backup in its place with: mini-dice restore FILE --force`,
      );
    throw error;
  }

  const emptying = setInterval(() => emptyLog(client), EMPTY_LOG_EVERY_MS).unref();

  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 200,
    memoMethod: (sql) => client.prepare(sql),
  });
  const transaction = client.transaction((steps: readonly Step[]) => {
    for (const { sql, params, isGuard } of steps.map(compile)) {
      const { changes } = statements.memo(sql).run(...params);
      if (isGuard && changes === 0) throw new GuardFailed();
    }
  });

  // Drizzle's synchronous queries can be awaited too, and queries use them in no other way.
  const orm = drizzle(client) as unknown as Orm;

  return {
    orm,
    tables,
    batch: (steps) =>
      // Immediate, because a deferred transaction fails outright when another process has written meanwhile.
      Promise.resolve()
        .then(() => transaction.immediate(steps))
        .then(
          () => true,
          (error: unknown) => {
            if (error instanceof GuardFailed) return false;
            throw error;
          },
        ),
    atOneMoment: async (work) => {
      client.exec("begin");
      try {
        const result = await work(orm);
        client.exec("commit");
        return result;
      } finally {
        if (client.inTransaction) client.exec("rollback");
      }
    },
    close: () => {
      clearInterval(emptying);
      return Promise.resolve(void client.close());
    },
  };
}

/** The write-ahead log keeps earlier versions of pages, and with them rows that have been deleted. */
function emptyLog(client: Sqlite.Database): void {
  // Waiting for a backup's long read would hold up every request.
  client.pragma("busy_timeout = 0");
  try {
    client.pragma("wal_checkpoint(TRUNCATE)");
  } catch {
    // Nothing is lost: the next round tries again, and a failing disk is reported by the writes.
  } finally {
    client.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  }
}
