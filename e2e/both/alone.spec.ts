import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { stageTurns } from "@/harness/browser/staging";
import { playOut } from "@/harness/http-player";

async function look({ page, hasScript }: Player, name: string) {
  if (hasScript) await audit(page, `alone-${name}`);
}

test("one press finds a rival, and the two can write once both allow it", async ({ startServer, player }) => {
  const server = await startServer();
  const [ann, bob] = [
    await player("Ann", { baseURL: server.url }),
    await player("Bob", { baseURL: server.url }),
  ];
  await ann.open("/");
  await look(ann, "home");
  await ann.button("Find a rival").click();
  await expect(ann.page.getByText("Your rival is whoever comes next to play Mini Dice")).toBeVisible();
  await ann.playTurn();
  const game = new URL(ann.page.url()).pathname;
  await stageTurns(server, game);
  await ann.open(game);
  await expect(ann.heading).toContainText("Looking for a rival");
  await look(ann, "waiting");
  await bob.open(game);
  await expect(bob.page.getByText("only its player can see it")).toBeVisible();

  await bob.open("/");
  await bob.button("Find a rival").click();
  await expect(bob.page.getByText(`${ann.name} is your rival.`)).toBeVisible();
  await bob.playTurn();
  await ann.catchUp();
  await expect(ann.page.getByText(`${bob.name} is your rival.`)).toBeVisible();

  await ann.openDrawer("Table talk");
  await ann.button("👏").click();
  await expect(ann.page.getByLabel("Message to the players")).toBeHidden();
  await look(ann, "talk");
  await ann.button("Allow messages").click();
  await expect(ann.page.getByText(`once ${bob.name} allows it too`)).toBeVisible();
  await bob.open(game);
  await bob.openDrawer("Table talk");
  await bob.button("Allow messages").click();
  await bob.page.getByLabel("Message to the players").fill("Good luck!");
  await bob.button("Send").click();
  await expect(bob.drawer.getByText("Good luck!")).toBeVisible();
});

test("a visitor learns the four tips on the board, and is told why", async ({ visitor }) => {
  const ann = await visitor("Ann");
  const verdict = ann.page.locator("main").getByRole("status");
  await ann.open("/practice");
  await ann.page.getByLabel("Fours, 12 points").click();
  await expect(verdict).toContainText("Right!");
  await ann.follow("Next");
  await ann.follow("Habits");
  await ann.follow(/^Tip 4/);
  await look(ann, "question");
  for (const position of [0, 1, 2, 3, 4]) await ann.die(position).check();
  await ann.button("Roll again").click();
  await expect(ann.alert).toBeVisible();
  for (const position of [0, 2]) await ann.die(position).check();
  await ann.button("Roll again").click();
  // Either end of 2 3 4 5 with two throws is 1 - (4/6)², or 5 in 9.
  await expect(verdict).toContainText(
    /That gives up .* points.*Best.*keeps Small Straight safe.*Large Straight: the odds are 5 in 9/,
  );
  await look(ann, "wrong");
});

test("a mistake is tried again from its review, and comes back", async ({ player }) => {
  const ann = await player("Ann");
  const overHttp = await ann.overHttp();
  let game = "";
  for (let count = 0; count < 2; count++)
    await playOut((game = await overHttp.createGame({ players: "1" })), [overHttp]);
  await ann.open(`${game}/review`);
  await look(ann, "review");
  await ann.link("Try").first().click();
  await expect(ann.heading).toHaveText("Practice");
  await ann.hydrated();
  await ann.page.locator("button[name=category]").first().click();
  await expect(ann.page.getByText(/^This one comes back in (10 minutes|2 days)/)).toBeVisible();
  await look(ann, "own");
  await ann.follow("Next");
  await expect(ann.page.getByText(/^(What|Which box) would you/)).toBeVisible();
  await ann.follow("Habits");
  await expect(ann.link("Practise now")).toBeVisible();
  await look(ann, "habits");
});
