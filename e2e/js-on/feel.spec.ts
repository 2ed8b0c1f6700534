import { expect, test } from "@/harness/browser/fixtures";
import { Player } from "@/harness/browser/player";
import { playOut } from "@/harness/http-player";

/** Holds back the next form, until the function that it gives lets it through or drops it. */
async function holdBack({ page }: Player) {
  let decide: (how: "continue" | "abort") => void;
  const decided = new Promise<"continue" | "abort">((resolve) => (decide = resolve));
  await page.route(/\/games\/\w+$/, async (route) => route[await decided](), { times: 1 });
  return decide!;
}

test("on a slow network dice tumble and a score lands at once, and a failure puts all back", async ({
  player,
}) => {
  const ann = await player("Ann");
  await ann.createGame({ players: "1" });
  await ann.roll("2 rolls");
  await ann.die(0).check();
  let answer = await holdBack(ann);
  await ann.button(/^Roll/).click();
  const dice = ann.page.locator("[name=hold] + i");
  await expect(dice.nth(1)).toHaveCSS("animation-iteration-count", "infinite");
  await expect(dice.nth(0)).toHaveCSS("animation-iteration-count", "1");
  answer("abort");
  await expect(ann.alert).toContainText("The server did not answer");
  await expect(ann.die(0)).toBeChecked();

  answer = await holdBack(ann);
  await ann.button(/^Chance/).click();
  await expect(ann.button(/^Ones/)).toHaveCSS("opacity", "0");
  await expect(ann.button(/^Chance/)).toHaveAttribute("data-landed", "true");
  answer("abort");
  await expect(ann.button(/^Ones/)).toHaveCSS("opacity", "1");
  await ann.roll("1 roll");
  await expect(ann.alert).toBeHidden();
  expect((await (await ann.overHttp()).record(new URL(ann.page.url()).pathname)).moves[1]).toMatchObject({
    held: [0],
  });
});

test("keys work by their place on a French or Russian keyboard, and Enter twice is one roll", async ({
  player,
}) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "1" });
  const press = (key: string, code: string) =>
    ann.page.locator("body").dispatchEvent("keydown", { key, code });
  await press("к", "KeyR");
  await expect(ann.button("Roll again (2 left)")).toBeEnabled();
  await press("&", "Digit1");
  await expect(ann.die(0)).toBeChecked();

  await ann.page.clock.install();
  await ann.page.clock.pauseAt(Date.now() + 60_000);
  await ann.button(/^Roll/).press("Enter");
  await ann.page.clock.runFor(350);
  await expect(ann.heading).toContainText("1 roll left");
  await ann.page.keyboard.press("Enter");
  await ann.page.clock.resume();
  await expect(ann.button("Roll again (1 left)")).toBeEnabled();
  expect((await (await ann.overHttp()).record(game)).moves).toHaveLength(2);
});

test("a page that the browser has translated stays true, and keeps its names", async ({
  player,
  httpPlayer,
}) => {
  const [ann, bob] = [await player("Ann"), await httpPlayer("Bob")];
  const game = await bob.createGame({ players: "2", starter: "me" });
  await ann.join(game);
  // As Chrome does it: every text node gives way to a <font>.
  await ann.page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((node) => !node.parentElement!.closest("script, [translate=no]")))
      text.replaceWith(
        Object.assign(document.createElement("font"), { textContent: text.textContent!.toUpperCase() }),
      );
  });
  await expect(ann.heading).toContainText(/^Bob-\w+’S TURN/);
  await playOut(game, [bob]);
  await expect(ann.heading).toContainText("Your turn");
  await ann.button(/^Roll/i).click();
  await expect(ann.heading).toContainText("2 rolls left");
  await ann.score();
  await expect(ann.heading).toContainText(/^Bob-\w+’s turn/);
});

test("sound is off until it is chosen, and stays chosen", async ({ player }) => {
  const ann = await player("Ann");
  await ann.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...given) {
      document.body.dataset.heard = "";
      start.apply(this, given);
    };
  });
  const game = await ann.createGame({ players: "1" });
  await ann.roll("2 rolls");
  await expect(ann.page.locator("[data-heard]")).toHaveCount(0);
  await ann.openDrawer("Menu");
  await ann.button("Turn sound on").click();
  await ann.open(game);
  await ann.roll("1 roll");
  await expect(ann.page.locator("[data-heard]")).toHaveCount(1);
});

test("a pad and the big screen keep the screen awake, and ask again on coming back", async ({ visitor }) => {
  const keeper = await visitor("Keeper");
  const { page } = keeper;
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = () => {
      document.documentElement.dataset.asked = `${document.documentElement.dataset.asked ?? ""}x`;
      return request();
    };
  });
  await keeper.open("/table?dice=real");
  await page.getByLabel("Names").fill("Gran, Tim");
  await keeper.button("Start game").click();
  await expect(page.locator("html")).toHaveAttribute("data-asked", "x");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("html")).toHaveAttribute("data-asked", "xx");
  await keeper.open(`${new URL(page.url()).pathname}/screen`);
  await expect(page.locator("html")).toHaveAttribute("data-asked", "x");
});
