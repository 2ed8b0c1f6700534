import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer, playOut, stageIn } from "@/harness/http-player";

test("the board's poll gives a new view, 204 for one that was seen, and 205 for another stage", async ({
  httpPlayer,
}) => {
  const [ann, bob] = [await httpPlayer("Ann"), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2", starter: "me" });
  await bob.submit(game, "Join game");
  const poll = `/poll${game}/board?stage=${stageIn(await bob.page(game))}`;
  const { stamp } = JSON.parse(await bob.page(poll));
  expect((await bob.get(`${poll}&seen=${stamp}`)).status).toBe(204);
  await playOut(game, [ann]);
  expect(JSON.parse(await bob.page(`${poll}&seen=${stamp}`)).heading).toBe("Your turn");
  expect((await ann.get(poll)).status).toBe(205);
  await ann.submit(`${game}/resign`, "Yes, resign");
  expect((await bob.get(poll)).status).toBe(205);
});

test("a view holds neither the talk for a watcher nor the turns that one's own pace hides", async ({
  httpPlayer,
  server,
}) => {
  const [ann, bob, watcher] = [await httpPlayer("Ann"), await httpPlayer("Bob"), new HttpPlayer(server.url)];
  const game = await ann.createGame({ players: "2", pace: "own-pace" });
  await bob.submit(game, "Join game");
  await ann.submit(game, "Send", { text: "Between us" });
  await playOut(game, [ann]);
  for (const [reader, hearsTalk] of [
    [bob, true],
    [watcher, false],
  ] as const) {
    const view = await reader.page(`/poll${game}/board?stage=${stageIn(await reader.page(game))}`);
    expect(JSON.parse(view)).toMatchObject({ seats: [{ total: 0 }, { total: 0 }], news: [] });
    expect(view.includes("Between us")).toBe(hearsTalk);
  }
});

test("scripts and style sheets are sent as the build compressed them", async ({ httpPlayer, server }) => {
  const page = await (await httpPlayer("Ann")).page("/");
  for (const [extension, type] of [
    ["css", "text/css"],
    ["js", "text/javascript"],
  ]) {
    const url = server.url + new RegExp(`/_next/static/[^"]+\\.${extension}`).exec(page)![0];
    const plain = await (await fetch(url, { headers: { "accept-encoding": "identity" } })).text();
    for (const [accepted, sent] of [
      ["gzip, br", "br"],
      ["gzip, br;q=0", "gzip"],
    ]) {
      const answer = await fetch(url, { headers: { "accept-encoding": accepted } });
      expect(Object.fromEntries(answer.headers)).toMatchObject({
        "content-encoding": sent,
        "content-type": `${type}; charset=utf-8`,
        "content-length": expect.any(String),
        "cache-control": expect.stringContaining("immutable"),
        vary: expect.stringContaining("Accept-Encoding"),
      });
      expect(await answer.text()).toBe(plain);
    }
  }
});
