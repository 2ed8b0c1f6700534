import { readFileSync } from "node:fs";
import { expect, test } from "@/harness/browser/fixtures";

const catalogue = (tag: string) => JSON.parse(readFileSync(`messages/${tag}.json`, "utf8"));

test("a stranger switches language and stays on the page", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.open("/leaderboard?rules=yatzy");
  await ann.page.getByText("🌐").click();
  await ann.follow("Svenska");
  await expect(ann.heading).toHaveText(catalogue("sv").leaderboard.title);
  await expect(ann.page).toHaveURL("/leaderboard?rules=yatzy");
  await ann.open("/sign-up");
  await ann.button(catalogue("sv").signUp.submit).click();
  await expect(ann.page.locator("html")).toHaveAttribute("lang", "sv");
});

test("signing in brings the account's language and its direction", async ({ httpPlayer, visitor }) => {
  const [account, device] = [await httpPlayer("Sara"), await visitor("Sara")];
  await account.get("/?language=ar");
  const name = /"\/players\/([^"]+)"/.exec(await account.page("/"))![1];
  await device.open("/sign-in");
  await device.signIn(name);
  await expect(device.heading).toContainText(catalogue("ar").home.hello.split("{")[0]);
  await expect(device.page.locator("html")).toHaveAttribute("dir", "rtl");
});
