import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { skipToRound, stageTurns } from "@/harness/browser/staging";
import { fillPad } from "@/harness/demo-family";
import { startChatService } from "@/harness/services/chat-service";
import { readSettings } from "@/lib/base/settings";
import { readDice } from "@/lib/core/rules/dice";
import { openInstallation } from "@/server/installation";

async function giveName(player: Player, button: string, name = player.name) {
  await player.page.getByLabel("Your name").fill(name);
  await player.button(button).click();
}

/** Such as { Ann: 2 }, from the page that is open. */
async function winsOn({ page }: Player) {
  const rows = await page.locator(".tally li").allTextContents();
  return Object.fromEntries(rows.map((row) => row.split(" ")).map(([name, wins]) => [name, Number(wins)]));
}

const pathOf = ({ page }: Player) => new URL(page.url()).pathname;

test("four guests found a club, play by link and on the pad; one comes back without cookies, and one signs up", async ({
  server,
  visitor,
}) => {
  const family = [await visitor("Ann"), await visitor("Bob"), await visitor("Cy"), await visitor("Di")];
  const [ann, bob, cy, di] = family;
  await ann.open("/clubs/new");
  await ann.page.getByLabel("Club name").fill("The Kitchen Table");
  await giveName(ann, "Create club");
  const link = await ann.page.getByLabel("Anyone with this link can join.").inputValue();
  const club = pathOf(ann);
  for (const member of [bob, cy, di]) {
    await member.open(link);
    await giveName(member, "Join club");
    await expect(member.page.getByText("Welcome to the club.")).toBeVisible();
  }

  await ann.open(club);
  await ann.button("New game").click();
  await ann.playTurn();
  const game = pathOf(ann);
  for (const member of [bob, cy, di]) {
    await member.open(club);
    await member.follow(/^Game 1.*Sit down$/);
    await member.button("Join game").click();
    await expect(member.heading).toContainText("Your turn");
  }
  await stageTurns(server, game);
  const { players } = await (await ann.overHttp()).record(game);
  const wins = Object.fromEntries(family.map(({ name }, seat) => [name, Number(players[seat].rank === 1)]));
  await bob.open(game);
  expect(await winsOn(bob)).toEqual(wins);
  await expect(bob.page.getByText("has the club’s best score")).toBeVisible();

  await ann.open(club);
  await ann.button("Score pad").click();
  for (const absent of [ann, di]) await ann.page.getByRole("checkbox", { name: absent.name }).uncheck();
  await ann.page.getByLabel("A visitor’s name").fill("Uncle Joe");
  await ann.button("Start game").click();
  await expect(ann.heading).toContainText(`${bob.name}’s turn`);
  const { context, close } = await openInstallation(readSettings(server.settings));
  await fillPad(context, pathOf(ann).split("/")[2], (seat) => readDice(seat === 0 ? "66655" : "11224"));
  await close();
  wins[bob.name]++;
  await ann.open(club);
  expect(await winsOn(ann)).toEqual(wins);

  await bob.page.context().clearCookies();
  await bob.open(link);
  await giveName(bob, "Join club", bob.name.toLowerCase());
  await expect(bob.alert).toHaveText(`${bob.name} is already here. Is that you?`);
  await bob.button("That’s me").click();
  const dice = await bob.page.getByRole("img", { name: /^\d \d \d$/ }).getAttribute("aria-label");
  await ann.open("/");
  await expect(ann.page.getByRole("img", { name: dice! })).toBeVisible();
  await ann.button("Let in").click();
  await expect(ann.page.getByText("They’re in.")).toBeVisible();
  await bob.catchUp();
  await expect.poll(() => winsOn(bob)).toEqual(wins);

  await cy.open(club);
  await expect(cy.page.getByText(`${bob.name} is back in The Kitchen Table`)).toBeVisible();
  await cy.follow("Create an account");
  await cy.signUp();
  await expect(cy.page).toHaveURL(club);
  expect(await winsOn(cy)).toEqual(wins);

  await cy.follow("Table talk");
  await cy.page.getByLabel("Message to the players").fill("Same time <b>tomorrow</b>?");
  await cy.button("Send").click();
  await expect(cy.page.getByRole("log")).toContainText("Same time <b>tomorrow</b>?");
  await di.open(club);
  await di.follow("Table talk New messages");
  await expect(di.page.getByRole("log")).toContainText("tomorrow");
});

test("the host answers the door from the board: a guest gets a seat back, a stranger is refused, and a late-comer catches up", async ({
  server,
  player,
  visitor,
}) => {
  const [ann, gran, tom] = [await player("Ann"), await visitor("Gran"), await visitor("Tom")];
  const game = await ann.createGame({ players: "2" });
  await gran.open(game);
  await giveName(gran, "Join game");
  await expect(gran.link("Table talk")).toBeVisible();
  await skipToRound(3, server, game, [ann, gran]);

  await gran.page.context().clearCookies();
  for (const asker of [tom, gran]) await asker.open(game);
  await tom.button(`That’s me: ${gran.name}`).click();
  await expect(tom.page.getByText("We have asked the host")).toBeVisible();
  await gran.button(`That’s me: ${gran.name}`).click();
  await expect(gran.page.getByText("Someone has already asked for that place.")).toBeInViewport();
  await ann.catchUp();
  await ann.button("Refuse").click();
  await expect(ann.button("Refuse")).toBeHidden();
  await tom.catchUp();
  await expect(tom.page.getByText("The host did not let you in.")).toBeVisible();

  await gran.button(`That’s me: ${gran.name}`).click();
  await expect(gran.page.getByText("We have asked the host")).toBeVisible();
  await ann.catchUp();
  await expect(ann.button(/^Roll/)).toBeInViewport({ ratio: 1 });
  await ann.button("Let in").click();
  await expect(ann.button("Let in")).toBeHidden();
  await gran.catchUp();
  await expect(gran.link("Table talk")).toBeVisible();

  await giveName(tom, "Ask to join");
  await tom.button("Take it back").click();
  await tom.button("Ask to join").click();
  await expect(tom.page.getByText("We have asked the host to let you join.")).toBeVisible();
  await ann.catchUp();
  await ann.button("Let in").click();
  await expect(ann.button("Let in")).toBeHidden();
  await tom.catchUp();
  for (let missed = 0; missed < 2; missed++) await tom.playTurn();
  await expect(tom.heading).toContainText(`${ann.name}’s turn`);
  await stageTurns(server, game);
  await tom.open(`${game}/verify`);
  await expect(tom.heading).toHaveText("Verified: all 39 rolls match");
});

test("one press makes a club of a result, and the other joins it from there", async ({
  server,
  player,
  visitor,
}) => {
  const [ann, bob] = [await player("Ann"), await visitor("Bob")];
  const game = await ann.createGame({ players: "2" });
  await bob.open(game);
  await giveName(bob, "Join game");
  await expect(bob.link("Table talk")).toBeVisible();
  await stageTurns(server, game);
  await ann.open(game);
  await bob.open(game);
  await bob.button("Make this a club").click();
  await expect(bob.heading).toHaveText(`${bob.name}’s table`);
  await expect(bob.page.getByText(`We have asked ${ann.name} to join.`)).toBeVisible();
  await ann.catchUp();
  await ann.button("Join club").click();
  await expect(ann.heading).toHaveText(`${bob.name}’s table`);
  expect(Object.keys(await winsOn(ann)).sort()).toEqual([ann.name, bob.name]);
});

test("the owner pastes a webhook address and sends a test, and a host that is not listed is refused", async ({
  startServer,
  player,
}) => {
  const chat = await startChatService();
  const ann = await player("Ann", { baseURL: (await startServer({ WEBHOOK_HOSTS: chat.origin })).url });
  await ann.open(await (await ann.overHttp()).submit("/clubs/new", "Create club", { name: "Third Floor" }));
  await ann.follow("Manage club");
  await ann.follow(/^Post to a chat/);
  const address = ann.page.getByLabel("Webhook address");
  await address.fill("https://chat.example.org/hook");
  await ann.button("Save").click();
  await expect(ann.alert).toContainText("That is not a webhook address of Slack, Discord or Teams.");
  await address.fill(` ${chat.addressOf("discord")} `);
  await ann.button("Save").click();
  await ann.button("Send a test").click();
  await expect(ann.page.getByText("Sent. Have a look in your chat.")).toBeVisible();
  expect(chat.received).toMatchObject([
    { service: "discord", text: expect.stringMatching(/^Third Floor\nThis is a test/) },
  ]);
  expect(await ann.page.content()).not.toContain("/secret");
  chat.close();
});

test("the host drops the second seat of a guest who said that they were someone new", async ({
  player,
  visitor,
}) => {
  const [ann, bob, cy] = [await player("Ann"), await visitor("Bob"), await visitor("Cy")];
  const game = await ann.createGame({ players: "3" });
  await bob.open(game);
  await giveName(bob, "Join game");
  await expect(bob.button("Leave game")).toBeVisible();
  await cy.open(game);
  await giveName(cy, "Join game", bob.name);
  await expect(cy.alert).toContainText("Is that you?");
  await cy.button("Join game").click();
  await expect(cy.link("Table talk")).toBeVisible();
  await ann.open(game);
  await ann.playTurn();
  await ann.openDrawer(bob.name);
  await ann.follow(`Remove ${bob.name}`);
  await ann.button("Yes, remove").click();
  await expect(ann.heading).toContainText(`${bob.name} 2’s turn`);
});
