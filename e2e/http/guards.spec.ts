import { ENGINES, expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";
import { hiddenFields, HttpPlayer, PASSWORD } from "@/harness/http-player";

for (const engine of ENGINES)
  test(`fifty copies of one move, sent at once to two servers on one ${engine} database, apply once`, async ({
    startServer,
    installation,
  }) => {
    const first = await startServer(await installation(engine));
    const second = await startServer(first.settings);
    const ann = await new HttpPlayer(first.url).signUp("Ann");
    const twin = Object.assign(new HttpPlayer(second.url), { cookie: ann.cookie });
    const game = await ann.createGame({ players: "1" });
    const roll = hiddenFields(await twin.page(game), "Roll");

    const landings = await Promise.all(
      Array.from({ length: 50 }, (_, index) => (index % 2 ? ann : twin).send(game, roll)),
    );
    expect(landings).toEqual(Array(50).fill(game));
    expect((await ann.record(game)).moves).toHaveLength(1);
  });

test("a tampered form gets a plain sentence on a normal page, and changes nothing", async ({
  httpPlayer,
}) => {
  const [ann, stranger] = [await httpPlayer("Ann"), await httpPlayer("Stranger")];
  const game = await ann.createGame({ players: "1" });
  const roll = hiddenFields(await ann.page(game), "Roll");
  const { game: id, moveCount } = roll;

  for (const [sender, fields, sentence] of [
    [ann, { ...roll, category: "chance" }, "Roll the dice first."],
    [ann, { ...roll, category: "x".repeat(100_000) }, "Pick a box on your card."],
    [ann, { ...roll, hold: ["7", "ö"] }, "You can’t hold those dice."],
    [ann, { ...roll, moveCount: "1e9\r\n" }, "Something was missing or out of date"],
    [ann, { ...roll, game: "" }, "There is no game at this address."],
    [ann, { game: id, moveCount }, "Something was missing or out of date"],
    [
      ann,
      { game: id, moveCount, [`$ACTION_ID_${"0".repeat(42)}`]: "" },
      "Something was missing or out of date",
    ],
    [ann, { $ACTION_REF_1: "", "$ACTION_1:0": "{" }, "Something was missing or out of date"],
    [stranger, roll, "You are not playing in this game."],
    [new HttpPlayer(ann.url), roll, "Sign in first."],
  ] as const) {
    expect(await sender.page(await sender.send(game, fields))).toContain(sentence);
  }

  const foreign = await ann.post(game, roll, { origin: "https://elsewhere.example" });
  expect([foreign.status, await foreign.text()]).toEqual([
    403,
    expect.stringContaining("sent from another site"),
  ]);
  const huge = await ann.post(game, { ...roll, hold: "0".repeat(2_000_000) });
  expect([huge.status, await huge.text()]).toEqual([413, expect.stringContaining("That is too long")]);
  expect((await ann.get("/players/%E0%A4%A")).status).toBe(404);
  expect((await ann.record(game)).moves).toEqual([]);
});

test("next leads only to local paths", async ({ server }) => {
  const ann = new HttpPlayer(server.url);
  expect(
    await ann.submit("/sign-up", "Create account", {
      username: "Wanderer",
      password: PASSWORD,
      next: "//elsewhere.example",
    }),
  ).toBe("/");
  expect((await ann.get("/sign-in?next=https://elsewhere.example")).headers.get("location")).toBe("/");
});

test("pages carry the security headers, and a fresh nonce on every script", async ({ server }) => {
  const [first, second] = await Promise.all([fetch(server.url), fetch(server.url)]);
  const nonceOf = (response: Response) =>
    /script-src [^;]*'nonce-([^']+)'/.exec(response.headers.get("content-security-policy")!)![1];
  expect(nonceOf(first)).not.toBe(nonceOf(second));
  expect(
    (await first.text()).match(/<script[^>]*>/g)!.filter((tag) => !tag.includes(nonceOf(first))),
  ).toEqual([]);
  expect(Object.fromEntries(first.headers)).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
});

test("nothing sent before the end holds the secret", async ({ httpPlayer, server }) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "1" });
  await ann.submit(game, "Roll");
  const sent = await Promise.all(
    [game, `${game}/verify`, `${game}/record.json`, "/"].map((path) => ann.page(path)),
  );
  await stageTurns(server, game);
  const { secret, commitment } = (await ann.record(game)).fairness;
  expect(secret).toHaveLength(64);
  expect(sent.join()).not.toContain(secret);
  expect(sent[0]).toContain(commitment);
});

test("a busy port or a bad setting gets one clear line", async ({ server, startServer }) => {
  const { port } = new URL(server.url);
  await expect(startServer({ PORT: port })).rejects.toThrow(
    new RegExp(`stopped:\nPort ${port} is already in use[^\n]*\n$`),
  );
  await expect(startServer({ PORT: "eighty" })).rejects.toThrow(/stopped:\nBad setting: PORT [^\n]*\n$/);
});

test("requests beyond the rate get a clear refusal", async ({ startServer }) => {
  const { url } = await startServer({ REQUESTS_PER_MINUTE: "2" });
  const [, second, third] = [await fetch(url), await fetch(url), await fetch(url)];
  expect([second.status, third.status, third.headers.get("retry-after")]).toEqual([200, 429, "60"]);
  expect(await third.text()).toContain("Not so fast");
});
