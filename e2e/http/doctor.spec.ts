import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { extract } from "tar";
import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { startMailServer } from "@/harness/services/mail-server";

const wrong = (line: RegExp) => ({ status: 1, stdout: expect.stringMatching(line) });

test("doctor creates and migrates nothing", async ({ installation }) => {
  const settings = await installation("SQLite");
  expect(await command({ ...settings, PORT: "x" }, "doctor")).toMatchObject(wrong(/^WRONG Settings: .*PORT/));
  expect(await command(settings, "doctor")).toMatchObject(wrong(/WRONG Database: There is no database/));
  expect(readdirSync(settings.DATA_DIR)).toEqual([]);

  await extract({ file: "test/fixtures/release-1.tar.gz", cwd: settings.DATA_DIR });
  const contents = () =>
    readdirSync(settings.DATA_DIR).map((name) => readFileSync(join(settings.DATA_DIR, name), "hex"));
  const before = contents();
  expect((await command(settings, "doctor")).stdout).toMatch(/ok +Database: .* older release/);
  expect(contents()).toEqual(before);
});

test("on PostgreSQL, doctor leaves an empty database empty", async ({ installation, startServer }) => {
  const settings = await installation("PostgreSQL");
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await command(settings, "doctor")).toMatchObject(wrong(/WRONG Database: .*empty/));
  await startServer(settings);
  expect(await command(settings, "doctor")).toMatchObject({ status: 0 });
});

test("doctor sends a test mail, and names a refusal, open secrets and a job that jobs then retries", async ({
  startServer,
}) => {
  const mail = await startMailServer();
  const server = await startServer({ SMTP_URL: mail.url, PUBLIC_URL: "http://dice.example.org" });
  const { settings } = server;
  expect(await command(settings, "doctor", "--mail", "host@example.org")).toMatchObject({ status: 0 });
  expect(mail.inbox).toMatchObject([{ subject: "A test from Mini Dice", to: { text: "host@example.org" } }]);
  await server.stop();

  mail.answer = "554 5.7.1 Relay access denied";
  chmodSync(settings.DATA_DIR, 0o755);
  chmodSync(join(settings.DATA_DIR, "secrets.json"), 0o644);
  const database = new Sqlite(join(settings.DATA_DIR, "mini-dice.db"));
  database.exec(`insert into jobs (key, kind, batch, payload, run_at, failures, last_error, set_aside_at)
    values ('a', 'tally', 'a', '{}', 0, 488, 'Unreadable page', 86400000)`);
  database.close();
  const line = "1 tally job, set aside on 1970-01-02 after 488 failures: Unreadable page";
  expect(await command(settings, "doctor", "--mail", "host@example.org")).toMatchObject(
    wrong(
      new RegExp(
        `WRONG Data folder: .*chmod 600[^]*WRONG Database: ${line}[^]*WRONG Mail: .*Relay access denied`,
      ),
    ),
  );
  expect((await command(settings, "jobs")).stdout).toContain(line);
  expect((await command(settings, "jobs", "--retry")).stdout).toMatch(/^1 job will be tried again/);
  expect((await command(settings, "jobs")).stdout).toBe("No job is failing.\n");
  await mail.close();
});

test("the start warns of a mail password that may go out in the clear", async ({ startServer }) => {
  // Without PUBLIC_URL mail is off, so nothing connects to this host.
  const server = await startServer({ SMTP_URL: "smtp://ann:hunter2@mail.invalid" });
  expect(server.output).toContain("add ?requireTLS=true");
  expect(server.output).not.toContain("hunter2");
});
