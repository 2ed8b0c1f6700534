import type { Locator } from "@playwright/test";
import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { stageTurns } from "@/harness/browser/staging";

/** Does things as a person would, without scrolling, and counts them. */
function stepsOf({ page }: Player) {
  const taken: string[] = [];
  async function step(what: string, control: Locator, act: (control: Locator) => Promise<unknown>) {
    await expect(control, what).toBeInViewport({ ratio: 1 });
    await act(control);
    taken.push(what);
  }
  return {
    taken,
    step,
    type: (text: string) => step("type", page.getByLabel("Your name"), (field) => field.fill(text)),
    press: (name: string) => step("press", page.getByRole("button", { name }), (button) => button.click()),
  };
}

async function startWithFriends(host: Player, name: string) {
  await host.open("/");
  await host.page.getByLabel("Your name").fill(name);
  await host.button("Play with friends").click();
  await host.page.waitForURL(/games\/\w{20}/);
  return new URL(host.page.url()).pathname;
}

test("a link is sent in three steps, and a friend can roll after two", async ({ visitor }) => {
  const [ann, bob] = [
    await visitor("Ann", { permissions: ["clipboard-read", "clipboard-write"] }),
    await visitor("Bob"),
  ];
  const [host, friend] = [stepsOf(ann), stepsOf(bob)];
  await ann.open("/");
  await host.type("Ann");
  await host.press("Play with friends");
  await expect(ann.button("Roll the dice")).toBeInViewport({ ratio: 1 });
  let link = "";
  if (ann.hasScript) {
    await host.press("Copy link");
    await expect(ann.page.getByText("Copied.")).toBeVisible();
    link = await ann.page.evaluate(() => navigator.clipboard.readText());
  } else
    await host.step(
      "copy",
      ann.page.getByLabel("This link only works on this computer."),
      async (field) => (link = await field.inputValue()),
    );

  await bob.open(link);
  await expect(bob.heading).toHaveText("Ann invites you to play Mini Dice");
  await friend.type("Bob");
  await friend.press("Join game");
  await bob.roll("2 rolls");
  expect([host.taken.length, friend.taken.length]).toEqual([3, 2]);

  await ann.open("/");
  await expect(ann.page.locator("li[id^=game-]")).toHaveText([/^Bob/]);
});

test("an invitation is all in view at 150% text, with the small print folded away", async ({ visitor }) => {
  const [host, gran] = [await visitor("Host"), await visitor("Gran")];
  const game = await startWithFriends(host, "Maximiliane Wolkenstein");
  const devtools = await gran.page.context().newCDPSession(gran.page);
  await devtools.send("Page.setFontSizes", { fontSizes: { standard: 24 } });
  await gran.open(game);
  await expect(gran.page.locator("html")).toHaveCSS("font-size", "24px");
  const faces = gran.page.getByRole("img", { name: "At the table: Maximiliane Wolkenstein" });
  for (const part of [faces, gran.heading, gran.page.getByLabel("Your name"), gran.button("Join game")])
    await expect(part).toBeInViewport({ ratio: 1 });

  const smallPrint = [gran.page.getByLabel("Lucky phrase"), gran.page.getByText("This is the seal")];
  for (const part of smallPrint) await expect(part).toBeHidden();
  await gran.page.getByText("Rules and fair dice").click();
  for (const part of smallPrint) await expect(part).toBeVisible();
});

test("a stranger's refused new game keeps all that was typed and tapped, and then starts", async ({
  visitor,
}) => {
  const ann = await visitor("Ann");
  const { page } = ann;
  await ann.open("/games/new");
  await page.getByLabel("Your name").fill("Ann/Bo");
  const tapped = [/^A bot/, /^Champion/, /^Classic as in Yahtzee/].map((name) =>
    page.getByRole("checkbox", { name }).or(page.getByRole("radio", { name })),
  );
  for (const choice of tapped) await choice.check();
  await ann.button("Create game").click();
  await expect(ann.alert).toContainText("can’t have a slash");
  await expect(page.getByLabel("Your name")).toHaveValue("Ann/Bo");
  for (const choice of tapped) await expect(choice).toBeChecked();

  await page.getByLabel("Your name").fill("Ann");
  await ann.button("Create game").click();
  await page.waitForURL(/games\/\w{20}/);
  expect(await (await ann.overHttp()).record(new URL(page.url()).pathname)).toMatchObject({
    rules: "classic",
    players: [{ name: "Ann (guest)" }, { name: "Champion Bot" }],
    fairness: { scheme: "mini-dice/1" },
  });
});

test("a guest who has played a bot is asked for a name before inviting anyone", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.open("/");
  await ann.button("Play now").click();
  await expect(ann.heading).toContainText("Your turn");
  await ann.open("/games/new");
  await ann.button("Create game").click();
  await expect(ann.alert).toHaveText("Enter your name.");
  await ann.page.getByLabel("Your name").fill("Ann");
  await ann.button("Create game").click();
  await expect(ann.page.getByLabel("This link only works on this computer.")).toBeVisible();
  await ann.open("/");
  await expect(ann.heading).toHaveText("Hello, Ann");
});

test("two guests get a kind result, a rematch at once, and their record under Me", async ({
  visitor,
  server,
}) => {
  const [ann, bob] = [await visitor("Ann"), await visitor("Bob")];
  const game = await startWithFriends(ann, "Ann");
  const guest = await bob.overHttp();
  await guest.submit(game, "Join game", { name: "Bob" });
  await bob.adopt(guest);
  await stageTurns(server, game);
  const [mine, theirs] = (await (await ann.overHttp()).record(game)).players.map(({ total }) => total);
  const record = `In 1 game together, you were ahead in ${Number(mine > theirs)} and Bob (guest) in ${Number(mine < theirs)}.`;

  await ann.open(game);
  await expect(ann.heading).toContainText(
    mine === theirs
      ? "Ann and Bob share the win"
      : mine > theirs
        ? `You won by ${mine - theirs}!`
        : `Bob won by ${theirs - mine}`,
  );
  await expect(ann.page.getByRole("img", { name: record })).toBeVisible();
  await expect(ann.page.getByText(/^Best moment Your .+, in round \d+$/)).toBeVisible();
  await expect(ann.page.getByText(/decided it|luck was worth/)).toHaveCount(0);
  await ann.button("Rematch").click();
  await ann.playTurn();

  await bob.open(game);
  await expect(bob.page.getByText("Ann wants a rematch")).toBeVisible();
  await bob.button("Rematch").click();
  await bob.roll("2 rolls");
  expect(new URL(bob.page.url()).pathname).toBe(new URL(ann.page.url()).pathname);

  await expect.poll(async () => (await ann.overHttp()).page("/me")).toContain(record);
  await ann.open("/");
  await ann.follow("Me");
  await expect(ann.page.getByRole("definition")).toHaveText([
    "1",
    String(Number(mine >= theirs)),
    String(mine),
  ]);
  await ann.follow("Charts and history");
  await expect(ann.page.getByRole("heading", { name: "Where do the points go?" })).toBeVisible();
  await ann.open("/games/new");
  await ann.page.getByRole("checkbox", { name: "Bob" }).check();
  await ann.button("Create game").click();
  await expect(ann.page.getByText("We are keeping a seat for Bob.")).toBeVisible();
});

test("home offers a holiday only once a clock runs", async ({ player }) => {
  const ann = await player("Ann");
  const offer = ann.link("Going away? Pause your games");
  await ann.createGame({ players: "1" });
  await ann.open("/");
  await expect(offer).toHaveCount(0);
  await ann.createGame({ players: "1", deadline: "3" });
  await ann.open("/");
  await expect(offer).toBeVisible();
});
