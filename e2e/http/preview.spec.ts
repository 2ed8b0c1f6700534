import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";
import { HttpPlayer, PASSWORD } from "@/harness/http-player";

/** The tags in the head of a page, as a chat app fetches it. */
async function unfurl(url: string): Promise<Record<string, string>> {
  const [head] = (await (await fetch(url)).text()).split("</head>");
  const tags = head.matchAll(/<meta (?:property|name)="((?:og|twitter):[^"]+)" content="([^"]*)"/g);
  return Object.fromEntries([...tags].map(([, name, content]) => [name, content]));
}

const bytesOf = async (response: Response) => Buffer.from(await response.arrayBuffer());

test("an invitation unfurls with its host and a picture, for those who are signed out", async ({
  server,
}) => {
  const host = await new HttpPlayer(server.url).signUp('<i>"Zoë" Ж');
  const game = await host.createGame({ players: "2", rules: "yatzy" });
  const tags = await unfurl(server.url + game);
  expect(tags).toMatchObject({
    "og:title": "&lt;i&gt;&quot;Zoë&quot; Ж invites you to play Yatzy",
    "og:description": expect.stringContaining("Five dice"),
    "og:image": expect.stringContaining(`${server.url}${game}/preview.png?v=`),
    "twitter:card": "summary_large_image",
  });
  expect(await host.page(game)).not.toContain("og:title");

  const response = await fetch(tags["og:image"]);
  const png = await bytesOf(response);
  expect(response.headers.get("content-type")).toBe("image/png");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1200,
    630,
  ]);
  expect(png.length).toBeLessThan(150_000);

  const headers = { "if-none-match": response.headers.get("etag")! };
  expect((await fetch(`${tags["og:image"]}&other`, { headers })).status).toBe(304);
  const german = await fetch((await unfurl(`${server.url}${game}?lang=de`))["og:image"], { headers });
  expect(german.status, "the picture follows its page's language").toBe(200);
  expect((await host.get("/games/none/preview.png")).status).toBe(404);
});

test("a result unfurls with its totals, and loses the name of a deleted account", async ({
  server,
  httpPlayer,
}) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ bots: "1" });
  await stageTurns(server, game);
  const before = await unfurl(server.url + game);
  expect(before["og:title"]).toMatch(/(won by \d+|share the win): \d+ points/);
  expect(before["og:description"]).toMatch(/Ann-\w+ \d+/);
  const named = await bytesOf(await fetch(before["og:image"]));

  await ann.submit("/settings", "Delete my account", { password: PASSWORD });
  const after = await unfurl(server.url + game);
  expect(after["og:description"]).toMatch(/Deleted player \d+/);
  expect(after["og:image"]).not.toBe(before["og:image"]);
  const atOldAddress = await bytesOf(await fetch(before["og:image"]));
  expect(atOldAddress.equals(named)).toBe(false);
  expect(atOldAddress.equals(await bytesOf(await fetch(after["og:image"])))).toBe(true);
});

test("the daily game unfurls, today and on any earlier day", async ({ server }) => {
  expect((await unfurl(`${server.url}/daily`))["og:title"]).toMatch(/^Mini Dice, daily game \d+$/);
  const tags = await unfurl(`${server.url}/daily/1`);
  expect(tags).toMatchObject({ "og:title": "Mini Dice, daily game 1", "og:url": `${server.url}/daily/1` });
  expect((await fetch(tags["og:image"])).headers.get("content-type")).toBe("image/png");
  expect((await fetch(`${server.url}/daily/999999/preview.png`)).status).toBe(404);
});

test("a club's link unfurls for as long as it lets people in, and names no member", async ({
  server,
  httpPlayer,
}) => {
  const ann = await httpPlayer("Ann");
  const [club] = (await ann.submit("/clubs/new", "Create club", { name: "Kitchen Table" })).split("?");
  const linkNow = async () => server.url + /\/clubs\/\w+\?join=\w+/.exec(await ann.page(club))![0];
  const first = await linkNow();
  const tags = await unfurl(first);
  expect(tags).toMatchObject({ "og:title": "Join Kitchen Table on Mini Dice", "og:url": first });
  expect(JSON.stringify(tags)).not.toContain("Ann-");

  await ann.submit(`${club}/manage`, "Renew link");
  const statusOf = async (image: string) => (await fetch(image.replace("&amp;", "&"))).status;
  expect([await unfurl(first), await unfurl(server.url + club)]).toEqual([{}, {}]);
  expect([
    await statusOf(tags["og:image"]),
    await statusOf((await unfurl(await linkNow()))["og:image"]),
  ]).toEqual([404, 200]);
});
