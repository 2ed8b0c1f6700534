import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { hiddenFields, HttpPlayer, PASSWORD } from "@/harness/http-player";
import { withPlainSql } from "@/harness/upgrade/plain-sql";
import type { ServerProcess } from "@/harness/server-process";
import { startMailServer } from "@/harness/services/mail-server";
import { backupName } from "@/lib/backups/folder";

async function ownerOf(server: ServerProcess) {
  const ann = await new HttpPlayer(server.url).signUp("Ann");
  expect((await command(server.settings, "owner", "ann")).stdout).toMatch(/"Ann" .* is now an owner/);
  return ann;
}

const until = (owner: HttpPlayer, text: string) =>
  expect.poll(() => owner.page("/owner/backups"), { timeout: 30_000 }).toContain(text);

async function backUp(owner: HttpPlayer) {
  await owner.submit("/owner/backups", "Make one now");
  await until(owner, ">Make one now");
}

test("no page or form of the owner's exists for a visitor, a guest or another account", async ({
  startServer,
}) => {
  const mail = await startMailServer();
  const server = await startServer({ SMTP_URL: mail.url, PUBLIC_URL: "http://dice.example.org" });
  const [ann, bob, guest] = [
    await ownerOf(server),
    await new HttpPlayer(server.url).signUp("Bob"),
    new HttpPlayer(server.url),
  ];
  await guest.submit("/", "Play now");
  await ann.reportName("Bob");
  await backUp(ann);
  await withPlainSql(server.settings, (sql) =>
    sql.run(
      "insert into jobs (key, kind, batch, payload, run_at, failures, set_aside_at) values ('a', 'tally', 'a', '{}', 0, 9, 1)",
    ),
  );
  const bobsPage = /\/owner\/players\/\w+/.exec(await ann.page("/owner/reports"))![0];
  const name = /mini-dice-[\w-]+\.tar\.gz/.exec(await ann.page("/owner/backups"))![0];
  const paths = [
    "/owner",
    bobsPage,
    ...["reports", "players", "backups", "server", "log"].map((page) => `/owner/${page}`),
  ];
  const forms = [];
  for (const path of paths)
    for (const form of /<main.*<\/main>/s.exec(await ann.page(path))![0].match(/<form.*?<\/form>/gs) ?? [])
      if (form.includes("$ACTION"))
        forms.push([path, { ...hiddenFields(form, ""), name, deed: "suspend", to: "a@example.org" }]);
  expect(forms).toHaveLength(11);

  const answer = await ann.post("/owner/backups", {
    ...hiddenFields(await ann.page("/owner/backups"), "Download a backup"),
    name,
    password: PASSWORD,
  });
  const link = /href="(\/owner\/backups\/download[^"]+)"/.exec(await answer.text())![1].replace("&amp;", "&");
  const logOf = async () => /<main.*<\/main>/s.exec(await ann.page("/owner/log"))![0];
  const [log, unknown] = [
    await logOf(),
    /<main.*<\/main>/s.exec(await (await bob.get("/elsewhere")).text())![0],
  ];
  for (const stranger of [new HttpPlayer(server.url), guest, bob]) {
    for (const path of paths) {
      const response = await stranger.get(path);
      expect([response.status, await response.text()], path).toEqual([404, expect.stringContaining(unknown)]);
    }
    expect((await stranger.get(link)).status).toBe(404);
    for (const [path, fields] of forms)
      expect(await stranger.send(path, { ...fields, password: PASSWORD }), path).toBe("/owner");
  }
  expect([await logOf(), mail.inbox]).toEqual([log, []]);

  await ann.submit("/owner", "Send a test mail", { to: "ann@example.org" });
  expect(mail.inbox).toMatchObject([{ subject: "A test from Mini Dice" }]);
  await ann.submit("/owner", ">Retry");
  expect(await ann.page("/owner")).not.toContain(">Retry");
  const elsewhere = new HttpPlayer(server.url);
  await elsewhere.submit("/sign-in", "Sign in", { username: "Ann", password: PASSWORD });
  expect((await elsewhere.get(link)).headers.get("location")).toContain("download-lapsed");
  expect((await ann.get(link.replace(name, "../secrets.json"))).headers.get("location")).toContain(
    "backup-gone",
  );
  expect((await ann.get(link)).headers.get("content-type")).toBe("application/gzip");
  await ann.submit(bobsPage, "Remove for good", { password: PASSWORD });
  expect((await ann.get("/players/Bob")).status).toBe(404);
  await command(server.settings, "owner", "Ann", "--lift");
  expect((await ann.get("/owner")).status).toBe(404);
  await mail.close();
});

test("a failed backup shows in doctor and on the owner's home page", async ({ startServer }) => {
  const server = await startServer();
  const ann = await ownerOf(server);
  const folder = join(server.settings.DATA_DIR, "backups");
  writeFileSync(folder, "a file is in the way");
  await backUp(ann);
  expect(await ann.page("/")).toContain("The latest backup failed");
  expect(await command(server.settings, "doctor")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/WRONG Backups: .*EEXIST/),
  });
  rmSync(folder);
  await backUp(ann);
  expect(await command(server.settings, "doctor")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /ok +Backups: .*The last one is from.*\nok +Reachable: Only this machine.*\nok +Push: .*only over HTTPS/,
    ),
  });
});

test("a kill during a backup leaves the earlier one whole, and the next clears up", async ({
  startServer,
  installation,
}) => {
  test.skip(process.platform !== "linux", "It finds the backup's process through /proc");
  const server = await startServer({ BACKUPS_KEPT: "1" });
  const ann = await ownerOf(server);
  const folder = join(server.settings.DATA_DIR, "backups");
  await backUp(ann);
  const [earlier] = readdirSync(folder);
  // Enough for the next one to take a while.
  await withPlainSql(server.settings, (sql) =>
    sql.run("insert into throttles values (hex(randomblob(10000000)), 1, 0)"),
  );
  await expect.poll(() => backupName(Date.now())).not.toBe(earlier);

  await ann.submit("/owner/backups", "Make one now");
  await expect.poll(() => readdirSync(folder), { intervals: [5] }).toHaveLength(2);
  const child = Number(readFileSync(`/proc/${server.pid}/task/${server.pid}/children`, "utf8"));
  await server.stop("SIGKILL");
  process.kill(child, "SIGKILL");
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^\.mini-dice-/), earlier]);
  expect(await command(await installation("SQLite"), "restore", join(folder, earlier))).toMatchObject({
    status: 0,
  });

  // As two minutes later, when the killed server's lease has run out.
  await withPlainSql(server.settings, (sql) => sql.run("update jobs set leased_until = 0"));
  await server.start();
  await until(ann, ">Make one now");
  expect(readdirSync(folder)).toEqual([expect.not.stringMatching(`^\\.|${earlier}`)]);
});
