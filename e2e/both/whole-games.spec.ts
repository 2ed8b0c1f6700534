import { expect, test } from "@/harness/browser/fixtures";
import { skipToRound } from "@/harness/browser/staging";

test("a solo game from sign-up to profile", async ({ visitor }) => {
  const zoe = await visitor("Zoë");
  await zoe.open("/sign-up");
  await zoe.signUp();
  await expect(zoe.heading).toHaveText(`Hello, ${zoe.name}`);
  await zoe.createGameByForm({ players: "1" });
  for (let round = 1; round <= 13; round++) {
    await expect(zoe.page.getByText(`Round ${round} of 13`)).toBeVisible();
    await zoe.playTurn(3);
  }
  await expect(zoe.heading).toHaveText(`You finished:   ${zoe.total} points`);

  await zoe.page.getByText("Rules and fair dice").click();
  await zoe.follow("Verify the dice");
  await expect(zoe.heading).toHaveText("Verified: all 39 rolls match");
  await expect.poll(async () => (await zoe.overHttp()).page(`/players/${zoe.name}`)).toContain("Best score");
  await zoe.open("/");
  await zoe.follow("Me");
  const figure = (label: string) => zoe.page.locator(`dt:text-is("${label}") + dd`);
  await expect(figure("Best score")).toHaveText(String(zoe.total));
  await expect(figure("Wins")).toHaveText("0");
});

test("three players, from an invite to the standings, across a restart of the server", async ({
  player,
  visitor,
  startServer,
}) => {
  const server = await startServer();
  const options = { baseURL: server.url };
  const ann = await player("Ann", options);
  const game = await ann.createGameByForm({ players: "3" });
  const link = await ann.page.getByLabel("Send them this link").inputValue();
  expect(link).toBe(server.url + game);

  const bob = await visitor("山田", options);
  await bob.open(link);
  await expect(bob.heading).toHaveText(`${ann.name} invites you to play Mini Dice`);
  await bob.follow("Sign up to join");
  await bob.signUp();
  await bob.button("Join game").click();
  await expect(bob.heading).toHaveText("Waiting for players");
  const cy = await player("Åsa", options);
  await cy.join(game);

  const players = [ann, bob, cy];
  for (const round of [1, 6, 7, 13]) {
    if (round === 6 || round === 13) await skipToRound(round, server, game, players);
    if (round === 7) {
      // A tab that loses the server while it fetches a page is left on the browser's own error page.
      for (const each of players) {
        await each.catchUp();
        await expect(each.page.getByText("Round 7 of 13")).toBeVisible();
      }
      await server.stop();
      await server.start();
    }
    for (const next of players) {
      await next.catchUp();
      await next.playTurn(round === 1 ? 3 : 1);
    }
  }

  await ann.catchUp();
  const best = Math.max(...players.map(({ total }) => total));
  await expect(ann.heading).toContainText(`${best} points`);
  await expect(ann.page.locator("tfoot td")).toHaveText(players.map(({ total }) => String(total)));
  await expect(ann.page.locator("li", { hasText: "1st" }).getByRole("link")).toHaveText(
    players.filter(({ total }) => total === best).map(({ name }) => name),
  );
  const record = await (await ann.overHttp()).record(game);
  expect(record).toMatchObject({
    status: "finished",
    players: players.map(({ name, total }) => ({ name, total })),
  });
});
