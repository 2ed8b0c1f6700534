import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";

test("a rated game shows in the result, the profile, its CSV and the leaderboard, until the profile is private", async ({
  player,
  startServer,
}) => {
  const server = await startServer();
  const options = { baseURL: server.url };
  const [ann, bob] = [await player("Ann", options), await player("Zoë", options)];
  await ann.open("/");
  await ann.follow("Profile");
  await expect(ann.page.getByText("No finished Mini Dice games yet")).toBeVisible();
  const game = await ann.createGame({ players: "2" });
  await bob.open(game);
  await expect(bob.page.getByText("Rated", { exact: true })).toBeVisible();
  await bob.join(game);
  const [annsHttp, bobsHttp] = [await ann.overHttp(), await bob.overHttp()];
  await stageTurns(server, game);
  await expect.poll(() => annsHttp.page(game)).not.toContain("working out the ratings");
  await ann.open(game);
  await expect(ann.page.getByText(/rating\s[+−]?\d+/)).toHaveCount(2);

  await ann.open(`/players/${bob.name}`);
  await expect(ann.page.locator("#opponents tbody tr")).toContainText([`${ann.name} (you)`]);
  await ann.page.getByLabel("Opponent").fill(ann.name.toUpperCase());
  await ann.button("Filter").click();
  await expect(ann.page).toHaveURL(/opponent=/);
  await ann.follow(new RegExp(`^With ${ann.name}`));
  await expect(ann.page).toHaveURL(`${game}/review`);

  const csv = `/players/${encodeURIComponent(bob.name)}/history.csv`;
  expect(await bobsHttp.page(csv)).toContain(ann.name);
  expect((await annsHttp.get(csv)).status).toBe(403);
  await ann.follow("Leaderboard");
  await expect(ann.page.getByRole("row", { name: new RegExp(`${bob.name}.*still settling`) })).toBeVisible();

  await bob.open("/settings");
  await bob.page.getByLabel("Make my profile private").check();
  await bob.button("Save preferences").click();
  await expect(bob.page.getByText("Saved.")).toBeVisible();
  await ann.open("/leaderboard");
  await expect(ann.link(bob.name)).toHaveCount(0);
  await ann.open(`/players/${bob.name}`);
  await expect(ann.page.getByText("This profile is private.")).toBeVisible();
});
