import { expect, test } from "@/harness/browser/fixtures";
import { Player } from "@/harness/browser/player";
import { skipToRound } from "@/harness/browser/staging";
import { HttpPlayer } from "@/harness/http-player";

async function sitDown(guest: Player, link: string) {
  await guest.open(link);
  await guest.page.getByLabel("Your name").fill(guest.name);
  await guest.button("Join game").click();
  await expect(guest.page.getByRole("region", { name: "Scorecard" })).toBeVisible();
}

test("three guests arrive at an open table at different times, and one signs up in mid-game", async ({
  server,
  player,
  visitor,
}) => {
  const [ann, bob, cy, di] = [
    await player("Ann"),
    await visitor("Bob"),
    await visitor("Cy"),
    await visitor("Di"),
  ];
  await ann.open("/");
  await ann.follow("New game");
  await expect(ann.button("Create game")).toBeInViewport({ ratio: 1 });
  await ann.button("Create game").click();
  const link = await ann.page.getByLabel("Send them this link").inputValue();
  const game = new URL(link).pathname;

  await bob.open(link);
  await expect(bob.heading).toHaveText(`${ann.name} invites you to play Mini Dice`);
  await expect(bob.button("Join game")).toBeInViewport({ ratio: 1 });
  await bob.page.getByLabel("Your name").fill("B".repeat(31));
  await bob.button("Join game").click();
  await expect(bob.alert).toHaveText("Use at most 30 characters for a name.");
  await expect(bob.page.getByLabel("Your name")).toHaveValue("B".repeat(31));
  await sitDown(bob, link);
  await ann.playTurn();
  await sitDown(cy, link);
  for (const next of [bob, cy]) await next.catchUp().then(() => next.playTurn());
  await sitDown(di, link);
  await di.playTurn();

  const players = [ann, bob, cy, di];
  await cy.openDrawer("Menu");
  await cy.follow("Sign up");
  await cy.signUp();
  await expect(cy.page).toHaveURL(game);
  await skipToRound(13, server, game, players);
  for (const next of players) await next.catchUp().then(() => next.playTurn());
  await expect(di.page.getByRole("heading", { name: "Keep your games" })).toBeVisible();
  expect((await (await ann.overHttp()).record(game)).players).toMatchObject(
    [ann.name, `${bob.name} (guest)`, cy.name, `${di.name} (guest)`].map((name, seat) => ({
      name,
      total: players[seat].total,
    })),
  );
  await di.page.getByText("Rules and fair dice").click();
  await di.follow("Verify the dice");
  await expect(di.heading).toHaveText("Verified: all 52 rolls match");
  await expect.poll(async () => (await cy.overHttp()).page(`/players/${cy.name}`)).toContain("Best score");
});

test("Play now takes one press; a private link goes on elsewhere, once; and signing in keeps the game", async ({
  visitor,
  server,
}) => {
  const [chatApp, browser] = [await visitor("Ann"), await visitor("Ann")];
  await chatApp.open("/");
  await chatApp.button("Play now").click();
  await chatApp.playTurn();
  await chatApp.openDrawer("Menu");
  await chatApp.button("Use another device").click();
  const link = await chatApp.page.getByLabel("Your private link").inputValue();
  expect((await fetch(link)).headers.getSetCookie()).toEqual([]);

  await browser.open(link);
  await browser.button("Continue").click();
  await expect(browser.link(/^Steady Bot/)).toBeVisible();
  await browser.open(link);
  await expect(browser.heading).toHaveText("This link no longer works");

  await new HttpPlayer(server.url).signUp(browser.name);
  await browser.open("/sign-in");
  await browser.signIn();
  await expect(browser.page.getByText(`Hello, ${browser.name}`)).toBeVisible();
  await expect(browser.link(/^Steady Bot.*Round 2/)).toBeVisible();
});

test("the host lets a guest whose browser has forgotten them back in, and the table is told", async ({
  player,
  visitor,
}) => {
  const [ann, gran] = [await player("Ann"), await visitor("Gran")];
  const game = await ann.createGame({ players: "2", rules: "yatzy" });
  await sitDown(gran, game);
  await gran.page.context().clearCookies();
  await ann.open(game);
  await ann.openDrawer(gran.name);
  await ann.button(`Let ${gran.name} (guest) back in`).click();
  await gran.open(await ann.page.getByLabel("Send this link to").inputValue());
  await gran.button("Take my seat back").click();
  await expect(gran.link("Table talk")).toBeVisible();
  await ann.open(game);
  await expect(ann.page.getByText(`${gran.name} was let back into their seat`)).toBeInViewport();
  await ann.open("/games/new");
  await expect(ann.page.getByRole("radio", { name: "Yatzy" })).toBeChecked();
});
