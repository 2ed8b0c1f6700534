import { once } from "node:events";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { soundGames } from "@/harness/browser/inspect";
import { hiddenFields, HttpPlayer, PASSWORD, playOut } from "@/harness/http-player";

const failure = (line: RegExp) => ({ status: 1, stderr: expect.stringMatching(line) });

test("help, version, and a command that is mistyped or run in the wrong folder", async ({ installation }) => {
  const empty = await installation("SQLite");
  expect((await command({}, "--version")).stdout.trim()).toBe(
    JSON.parse(readFileSync("package.json", "utf8")).version,
  );
  expect((await command({ PORT: "bad" }, "--help")).stdout).toMatch(/backup[^]*restore[^]*verify/);
  expect(await command(empty, "bakup")).toMatchObject(failure(/unknown command 'bakup'/));
  expect(await command(empty, "rebuild-stats")).toMatchObject(failure(/^There is no database in/));
  expect(readdirSync(empty.DATA_DIR)).toEqual([]);
});

test("verify names the first wrong move; an account is removed and statistics rebuilt while serving", async ({
  installation,
  startServer,
}) => {
  const { url, settings } = await startServer();
  const ann = await new HttpPlayer(url).signUp("Zoë");
  const game = await ann.createGame({ players: "1" });
  await playOut(game, [ann]);
  const record = await ann.record(game);
  const file = join(settings.DATA_DIR, "record.json");

  writeFileSync(file, `\uFEFF${JSON.stringify(record, null, 2).replaceAll("\n", "\r\n")}`);
  expect(await command({}, "verify", file)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Verified: 39 rolls/),
  });
  const name = "Zoë\r\n\u001b[32m\u009b2J\u202e\u2028Verified";
  const shown = "Zoë\\u000d\\u000a\\u001b[32m\\u009b2J\\u202e\\u2028Verified";
  writeFileSync(file, JSON.stringify({ ...record, players: [{ ...record.players[0], name }] }));
  expect((await command({}, "verify", file)).stdout).toContain(`(${shown} `);
  writeFileSync(file, JSON.stringify({ ...record, players: [{ ...record.players[0], name, total: -1 }] }));
  for (const args of [["verify", file], ["verify", name], ["restore", name], [name], ["jobs", `--${name}`]])
    expect((await command(await installation("SQLite"), ...args)).stderr).toContain(shown);

  record.moves[3].points = record.moves[7].points = 99;
  writeFileSync(file, JSON.stringify(record));
  expect(await command({}, "verify", file)).toMatchObject(
    failure(/^Not verified. Move 4 \(Zoë\) is recorded as 99 in ones/),
  );

  expect((await command(settings, "rebuild-stats")).stdout).toBe("Counted 1 game.\n");
  expect((await command(settings, "remove-account", "ZOË")).stdout).toBe("Removed Zoë.\n");
  expect(await ann.page("/")).not.toContain("Hello, ");
});

test("restore never overwrites unasked, nor under a running server, nor from a damaged file", async ({
  startServer,
}) => {
  const server = await startServer();
  const { settings } = server;
  const [archive, damaged] = ["backup.tar.gz", "damaged.tar.gz"].map((name) => join(settings.DATA_DIR, name));
  const ann = await new HttpPlayer(server.url).signUp("Ann");
  await command(settings, "backup", archive);
  await ann.createGame({ players: "1" });
  expect(await command(settings, "backup", archive)).toMatchObject(failure(/exists already/));
  expect(await command(settings, "restore", archive)).toMatchObject(failure(/Add --force/));
  expect(await command(settings, "restore", "--force", archive)).toMatchObject(
    failure(/Stop the server first/),
  );

  await server.stop();
  writeFileSync(damaged, readFileSync(archive).subarray(0, 2000));
  expect(await command(settings, "restore", "--force", damaged)).toMatchObject(failure(/is damaged/));
  expect((await soundGames(settings)).size).toBe(1);
  const aside = /now in (.+)\.\n/.exec((await command(settings, "restore", "--force", archive)).stdout)![1];
  expect([(await soundGames(settings)).size, (await soundGames({ DATA_DIR: aside })).size]).toEqual([0, 1]);
});

test("on PostgreSQL, backup changes no database, and restore replaces none that is in use", async ({
  installation,
  startServer,
}) => {
  const settings = await installation("PostgreSQL");
  const archive = join(settings.DATA_DIR, "backup.tar.gz");
  for (let attempt = 0; attempt < 2; attempt++)
    expect(await command(settings, "backup", archive)).toMatchObject(failure(/is empty/));
  await new HttpPlayer((await startServer(settings)).url).signUp("Ann");
  await command(settings, "backup", archive);
  expect(await command(settings, "restore", archive)).toMatchObject(failure(/Add --force/));
  expect(await command(settings, "restore", "--force", archive)).toMatchObject(failure(/Stop them all/));
});

test("SIGTERM finishes the move in flight, and the log holds nothing secret", async ({ startServer }) => {
  const server = await startServer({ LOG_LEVEL: "debug" });
  const ann = await new HttpPlayer(server.url).signUp("Ann");
  const game = await ann.createGame({ players: "1" });
  const form = new FormData();
  for (const [name, value] of Object.entries(hiddenFields(await ann.page(game), "Roll")))
    form.set(name, value);
  const encoded = new Response(form);

  // The server's "100 Continue" shows that it has the request, whose body comes only after the signal.
  const post = request(server.url + game, {
    method: "POST",
    headers: {
      cookie: ann.cookie,
      expect: "100-continue",
      "content-type": encoded.headers.get("content-type")!,
    },
  });
  await once(post, "continue");
  const stopped = server.stop();
  await expect.poll(() => server.output).toContain("finishing the requests in flight");
  const [response] = await once(post.end(await encoded.text()), "response");
  response.resume();
  await stopped;
  expect(response.headers.location).toBe(`${game}#turn`);

  const stored = (await soundGames(server.settings)).get(game)!;
  expect(stored.log).toHaveLength(1);
  expect(server.output).toContain('"path":"/games/…"');
  for (const secret of [PASSWORD, stored.id, stored.secret, ann.cookie.split("=")[1]])
    expect(server.output).not.toContain(secret);
});
