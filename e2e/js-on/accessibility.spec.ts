import { audit } from "@/harness/browser/audit";
import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";
import { playOut } from "@/harness/http-player";

test("pages for visitors", async ({ visitor }) => {
  const ann = await visitor("Ann");
  for (const path of [
    "/",
    "/games/new",
    "/daily",
    "/rules",
    "/elsewhere",
    "/forgot-password",
    "/sign-in",
    "/sign-up",
  ]) {
    await ann.open(path);
    await audit(ann.page, path.slice(1) || "welcome");
  }
  await ann.button("Create account").click();
  await expect(ann.alert).toBeFocused();
  await audit(ann.page, "sign-up-errors");
});

test("an open table's invitation, a guest's home and a pad", async ({ visitor, httpPlayer }) => {
  const gran = await visitor("Gran");
  await gran.open(await (await httpPlayer("Ann")).createGame({ players: "open" }));
  await audit(gran.page, "open-invitation");
  await gran.open("/table");
  await audit(gran.page, "table");
  await gran.page.getByLabel("Names").fill("Gran, Tim");
  await gran.choose({ dice: "real" });
  await gran.button("Start game").click();
  await expect(gran.button("Enter dice")).toBeVisible();
  await audit(gran.page, "pad");
  await gran.open("/");
  await audit(gran.page, "guest-home");
});

test("a game from lobby to result, with the longest of names", async ({ player, httpPlayer, server }) => {
  const [ann, bob] = [await player("Ann"), await player("W".repeat(25))];
  const others = [await httpPlayer("山田"), await httpPlayer("Zoë")];
  await ann.open("/");
  await audit(ann.page, "home-empty");

  const game = await ann.createGame({ players: "5", deadline: "3" });
  for (const other of others) await other.submit(game, "Join game");
  await bob.open(game);
  await audit(bob.page, "invite");
  await bob.join(game);
  await expect(ann.button(`Remove ${bob.name}`)).toBeVisible();
  await audit(ann.page, "lobby");

  await ann.button("Start game").click();
  await ann.playTurn();
  await audit(ann.page, "waiting");
  const everyone = [...others, await bob.overHttp()];
  await playOut(game, everyone);
  await ann.roll("2 rolls");
  await ann.die(1).check();
  await audit(ann.page, "turn");
  await ann
    .button(/^(Yahtzee|Large Straight), 0 points/)
    .first()
    .click();
  await expect(ann.button("Yes, score 0")).toBeVisible();
  await audit(ann.page, "zero");
  await others[0].submit(game, "Send", { text: "Good luck, everyone!" });
  await others[0].createGame({ invite: ann.name });
  await ann.open(`${game}/resign`);
  await audit(ann.page, "resign");
  await ann.open("/");
  await audit(ann.page, "home");
  await ann.open(
    await (await ann.overHttp()).createGame({ rules: "classic", hints: "on", bots: "1", starter: "me" }),
  );
  await ann.roll("2 rolls");
  await ann.button("Hint").click();
  await expect(ann.button("Close the hint")).toBeFocused();
  await audit(ann.page, "hint");

  await stageTurns(server, game);
  // A second game, so that the profile has its charts.
  const again = await everyone[2].createGame({ players: "2" });
  await others[0].submit(again, "Join game");
  await stageTurns(server, again);
  for (const [name, path] of Object.entries({
    result: game,
    leaderboard: "/leaderboard",
    review: `${game}/review`,
    step: `${game}/review?move=1`,
    advisor: "/advisor?rules=yatzy&dice=22345&rollsLeft=2&ones=3&opponent-twos=4",
    me: "/me",
    settings: "/settings",
    "new-game": "/games/new",
    verify: `${game}/verify`,
    profile: `/players/${bob.name}`,
  })) {
    await ann.open(path);
    await audit(ann.page, name);
  }

  // The dice decide whose rolls the review itself shows.
  const { moves, players } = await others[0].record(game);
  await ann.open(`${game}/review?move=${1 + moves.findIndex(({ seat }) => players[seat].name === bob.name)}`);
  await expect(ann.page.locator("small", { hasText: bob.name })).toContainText("Round 1");
  await audit(ann.page, "long-named-step");
});

test("game night: house rules, the pad's sheet, its players and the big screen", async ({ visitor }) => {
  const gran = await visitor("Gran");
  const { page } = gran;
  await gran.open("/table?dice=real");
  await gran.choose({ rules: "house", extraBonus: "100" });
  await audit(page, "house-switches");
  await page.getByLabel("Names").fill("Gran, Tim, Mum, Dad");
  await gran.button("Start game").click();
  await gran.button("Write points in Yahtzee").click();
  await expect(gran.button("Close")).toBeFocused();
  await audit(page, "sheet");
  await page.keyboard.press("Escape");
  await expect(gran.drawer).toBeHidden();
  await gran.button("Write points in Yahtzee").click();
  await gran.button("50").click();
  await expect(gran.heading).toContainText("Tim’s turn");
  await audit(page, "pad-with-a-filled-box");
  const game = new URL(page.url()).pathname;
  for (const name of ["players", "screen/code", "screen"]) {
    await gran.open(`${game}/${name}`);
    await audit(page, name.replace("/", "-"));
  }
});
