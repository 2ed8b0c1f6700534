import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { sql } from "drizzle-orm";
import pg from "pg";
import { describe, expect, onTestFinished, test } from "vitest";
import { freePort, lacks, startPgBouncer } from "@/harness/services/daemons";
import { POSTGRES, scratchPostgres } from "@/harness/services/postgres";
import { testFolder } from "@/harness/unit/database";
import type { Orm } from "../engine/database";
import { readMigrations } from "../engine/migrations";
import { prepare } from "../queries/prepare";
import { createStore } from "../store";
import { openPostgres, type PostgresOptions } from "./open";

async function open(url: string, options?: PostgresOptions) {
  const database = await openPostgres(url, readMigrations(".", "postgres"), options);
  onTestFinished(database.close);
  return database;
}

async function scratch() {
  const { url, drop } = await scratchPostgres();
  onTestFinished(drop);
  return new URL(url);
}

async function administer(statement: string, url = POSTGRES) {
  const client = new pg.Client(url);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

describe.skipIf(!POSTGRES)("with a real server", () => {
  test("an upgrade announces each step, and outlasts the database's own time limit", async () => {
    const url = await scratch();
    const lines: string[] = [];
    const options = { timeout: 500, print: (line: string) => lines.push(line) };
    const first = ["create table first (id integer)"];
    await (await openPostgres(url.href, [first], options)).close();
    await administer(`alter database ${url.pathname.slice(1)} set statement_timeout = 500`);
    for (let start = 0; start < 2; start++)
      await (await openPostgres(url.href, [first, ["select pg_sleep(0.7)"]], options)).close();
    expect(lines).toEqual([
      "Upgrading the database from format 1 to 2. Stopping meanwhile loses nothing.",
      "Step 1 of 2: migration 2",
      "Step 2 of 2: analysing and saving",
    ]);
  });

  test.for(["no", "session", "transaction"] as const)(
    "with %s pooling, prepared queries work side by side and the time limits hold",
    async (mode, { skip }) => {
      skip(mode !== "no" && lacks("pgbouncer"));
      const { href } = await scratch();
      const pooler = mode === "no" ? undefined : await startPgBouncer(href, mode);
      if (pooler) onTestFinished(pooler.stop);
      const database = await open(pooler?.url ?? href, { timeout: 47_000 });
      const { orm, tables } = database;

      await database.batch([orm.insert(tables.marks).values({ name: "heartbeat", value: 7 })]);
      const query = orm.select({ value: tables.marks.value }).from(tables.marks);
      const prepared = prepare("marks", query);
      const answers = await Promise.all(Array.from({ length: 30 }, () => prepared.execute()));
      expect(answers).toEqual(Array(30).fill([{ value: 7 }]));

      const limits = (on: Orm) =>
        on
          .select({
            statement: sql`current_setting('statement_timeout')`,
            idle: sql`current_setting('idle_in_transaction_session_timeout')`,
          })
          .from(tables.marks);
      expect(await limits(orm)).toEqual([{ statement: "47s", idle: "47s" }]);
      expect(await database.atOneMoment(limits)).toEqual([{ statement: "47s", idle: "47s" }]);
    },
  );

  test("a user without rights on public is told what to grant", async () => {
    const url = await scratch();
    const role = url.pathname.slice(1);
    await administer("revoke create on schema public from public", url.href);
    await administer(`create role ${role} login password 'dice'`);
    onTestFinished(() => administer(`drop role ${role}`));
    Object.assign(url, { username: role, password: "dice" });
    await expect(open(url.href)).rejects.toThrow(/^Cannot set up .*GRANT ALL ON SCHEMA public.*$/);
  });

  test("a new LATIN1 database is refused, and one that is in use gets a warning", async () => {
    const url = await scratch();
    const name = url.pathname.slice(1);
    await administer(`drop database ${name}`);
    await administer(`create database ${name} encoding 'LATIN1' locale 'C' template template0`);
    await expect(open(url.href)).rejects.toThrow(/^.* encoding LATIN1.*createdb --encoding=UTF8.*$/);

    await administer(
      "create table format (version integer primary key); insert into format values (1)",
      url.href,
    );
    const warnings: string[] = [];
    await (await openPostgres(url.href, [[]], { warn: (line) => warnings.push(line) })).close();
    expect(warnings).toEqual([expect.stringContaining("encoding LATIN1")]);
  });

  test("a database that takes no writes fails the ping", async () => {
    const url = await scratch();
    const store = createStore(await open(url.href));
    await administer(`alter database ${url.pathname.slice(1)} set default_transaction_read_only = on`);
    await expect(store.ping()).rejects.toMatchObject({ cause: { code: "25006" } });
  });
});

test("a self-signed certificate gets one line with the ways to accept it", async () => {
  const cwd = testFolder();
  const args = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert";
  execFileSync("openssl", args.split(" "), { cwd, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => readFileSync(join(cwd, name)));
  // PostgreSQL's way into TLS: the client asks, and the server says S.
  const server = createServer((socket) =>
    socket.once("data", () => {
      socket.write("S");
      new TLSSocket(socket, { isServer: true, key, cert }).on("error", () => undefined);
    }),
  ).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await expect(open(`postgres://ann@127.0.0.1:${port}/dice?sslmode=require`)).rejects.toThrow(
    /^Cannot connect .*self.signed.*sslrootcert=FILE.*no-verify.*$/,
  );
  // It gets as far as checking the certificate, which no authority has signed.
  await expect(open(`postgres://ann@127.0.0.1:${port}/dice?sslrootcert=system`)).rejects.toThrow(
    /self.signed/,
  );
});

test("a closed port and a password that breaks the address each get their remedy, without the password", async () => {
  const port = await freePort();
  await expect(open(`postgres://ann:hunter2@127.0.0.1:${port}/dice`)).rejects.toThrow(
    /^(?!.*hunter).*Check that it is running.*$/,
  );
  await expect(open(`postgres://ann:hunter#2@127.0.0.1:${port}/dice`)).rejects.toThrow(
    /^(?!.*hunter).*%23.*$/,
  );
});
