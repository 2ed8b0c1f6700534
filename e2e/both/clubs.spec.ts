import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";

test("a newcomer follows a club's link, signs up, joins, and is given a league game", async ({
  player,
  visitor,
  httpPlayer,
}) => {
  const ann = await player("Ann", { viewport: { width: 360, height: 660 } });
  await ann.open("/");
  await ann.follow("Clubs");
  await ann.follow("New club");
  await ann.page.getByLabel("Club name").fill("Tuesday <b>dice</b>");
  await ann.button("Create club").click();
  await expect(ann.heading).toHaveText("Tuesday <b>dice</b>");
  const club = new URL(ann.page.url()).pathname;
  const cy = await httpPlayer("Cy");
  await cy.submit(club, "Join club");
  await ann.open(`${club}/manage`);
  await ann.button("Renew link").click();
  await expect(ann.page.getByText("The club has a new link.")).toBeVisible();
  const link = await ann.page.getByLabel("Anyone with this link can join.").inputValue();
  await ann.follow("New league");
  await ann.button("Open for sign-ups").click();
  await expect(ann.page.getByText("It needs 2 more to start.")).toBeVisible();
  await cy.submit(club, "Sign up for the league");

  const bob = await visitor("Bob");
  expect((await bob.open(club)).status()).toBe(404);
  await bob.open(link);
  await bob.follow("Create an account to join");
  await bob.signUp();
  await bob.button("Join club").click();
  await bob.button("Sign up for the league").click();
  await expect(bob.button("Withdraw")).toBeVisible();

  await ann.open(club);
  await ann.button("Start league").click();
  await expect(ann.page.getByText("You sit out this round.")).toBeVisible();
  if (ann.hasScript) await audit(ann.page, "club");
  await bob.open(club);
  await bob.follow(/^Your game with Cy/);
  await expect(bob.heading).toContainText("Your turn");
  await expect(bob.page.getByRole("group", { name: "News" })).toContainText("Round 1 of 3 in the league");
  await bob.openDrawer("Menu");
  await expect(bob.link("Round 1 of 3 in the league of Tuesday <b>dice</b>.")).toHaveAttribute("href", club);
  await ann.button(`Challenge ${bob.name}`).click();
  await expect(ann.page).toHaveURL(/games\/\w{20}/);
});
