import { setTimeout as sleep } from "node:timers/promises";
import type Sqlite from "better-sqlite3";
import { drizzle } from "drizzle-orm/sqlite-proxy";
import { LRUCache } from "lru-cache";
import { compile, type Database, type Orm, type BatchStep } from "../engine/database";
import { type Migrations, pendingMigrations } from "../engine/migrations";
import { StorageError } from "../engine/storage-error";
import * as tables from "../schema/sqlite";
import { connect } from "./connect";
import { formatOf, migrate, type MigrationOptions } from "./migrate";

/** How long a write waits for another process's lock. */
const BUSY_TIMEOUT_MS = 5000;
const LONGEST_PAUSE_MS = 50;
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
    // SQLite would wait on the event loop. `whenUnlocked` waits beside it.
    client.pragma("busy_timeout = 0");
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
    max: 400,
    maxSize: 1_000_000,
    sizeCalculation: (_, sql) => sql.length,
    // SQLite compiles a statement again at every run if its limit is a bare parameter.
    memoMethod: (sql) => client.prepare(sql.replaceAll(" limit ?", " limit +?")),
  });
  const transaction = client.transaction((steps: readonly BatchStep[]) => {
    for (const { sql, params, isGuard } of steps.map(compile)) {
      const { changes } = statements.memo(sql).run(...params);
      if (isGuard && changes === 0) throw new GuardFailed();
    }
  });

  const orm: Orm = drizzle((sql, params: unknown[]) =>
    whenUnlocked(() => {
      const statement = statements.memo(sql);
      if (statement.reader) return { rows: statement.raw().all(...params) };
      statement.run(...params);
      return { rows: [] };
    }),
  );

  return {
    orm,
    tables,
    batch: (steps) =>
      // Immediate, because a deferred transaction fails outright when another process has written meanwhile.
      whenUnlocked(() => transaction.immediate(steps)).then(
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
    sizeInBytes: () =>
      whenUnlocked(
        () =>
          Number(client.pragma("page_count", { simple: true })) *
          Number(client.pragma("page_size", { simple: true })),
      ),
    close: () => {
      clearInterval(emptying);
      return Promise.resolve(void client.close());
    },
  };
}

async function whenUnlocked<T>(work: () => T): Promise<T> {
  const until = performance.now() + BUSY_TIMEOUT_MS;
  for (let pause = 1; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    try {
      return work();
    } catch (error) {
      const isLocked = (error as NodeJS.ErrnoException).code?.startsWith("SQLITE_BUSY");
      if (!isLocked || performance.now() > until) throw error;
    }
    await sleep(pause);
  }
}

/** The write-ahead log keeps earlier versions of pages, and with them rows that have been deleted. */
function emptyLog(client: Sqlite.Database): void {
  try {
    client.pragma("wal_checkpoint(TRUNCATE)");
  } catch {
    // Nothing is lost: the next round tries again, and a failing disk is reported by the writes.
  }
}
