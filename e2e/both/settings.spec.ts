import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { Player } from "@/harness/browser/player";
import { PASSWORD } from "@/harness/http-player";
import { linkIn, startMailServer } from "@/harness/services/mail-server";

test("confirming an address, unsubscribing, and resetting a password from the received mail", async ({
  visitor,
  startServer,
}) => {
  const mail = await startMailServer();
  const server = await startServer({
    SMTP_URL: mail.url,
    PUBLIC_URL: "http://dice.example.org",
    MAIL_DELAY_SECONDS: "0",
  });
  const ann = await visitor("Ann", { baseURL: server.url });
  /** The path of the next mail's link, which a chat app has already fetched for its preview. */
  async function mailedPath(kind: string) {
    await expect.poll(() => mail.inbox.length).toBe(1);
    const { origin, pathname } = new URL(linkIn(mail.inbox.pop()!, kind));
    expect([origin, (await fetch(server.url + pathname)).status]).toEqual(["http://dice.example.org", 200]);
    return pathname;
  }

  await ann.open("/sign-up");
  await ann.page.getByLabel("Mail address").fill("ann@example.org");
  await ann.signUp();
  await ann.open(await mailedPath("confirm-mail"));
  await ann.button("Confirm address").click();
  await expect(ann.page.getByText("Your mail address is confirmed.")).toBeVisible();

  const bob = await ann.overHttp();
  bob.cookie = "";
  await (await bob.signUp("Bob")).createGame({ invite: ann.name });
  const oneClick = await fetch(`${server.url}/api${await mailedPath("unsubscribe")}`, {
    method: "POST",
    body: new URLSearchParams({ "List-Unsubscribe": "One-Click" }),
  });
  expect(oneClick.status).toBe(200);
  await ann.open("/settings");
  await expect(ann.page.getByLabel("Alert me by mail")).not.toBeChecked();

  await ann.button("Sign out").click();
  await ann.follow("Sign in");
  await ann.follow("Forgot your password?");
  await ann.page.getByLabel("Username or mail address").fill("ann@example.org");
  await ann.button("Send me a link").click();
  const link = await mailedPath("reset-password");
  await ann.open(link);
  await ann.page.getByLabel("New password").fill("a new password");
  await ann.button("Set password").click();
  await expect(ann.page.getByText(`Hello, ${ann.name}`)).toBeVisible();
  await ann.open(link);
  await expect(ann.heading).toHaveText("This link no longer works");
  await mail.close();
});

test("without mail nothing offers it, and the operator prints a reset link", async ({ player, server }) => {
  const ann = await player("Ann");
  for (const path of ["/settings", "/forgot-password"]) {
    await ann.open(path);
    await expect(ann.page.locator("main")).not.toContainText(/mail/i);
  }
  const { stdout: link } = await command(
    { ...server.settings, PUBLIC_URL: server.url },
    "reset-link",
    ann.name.toLowerCase(),
  );
  await ann.open(link.trim());
  await expect(ann.page.getByLabel("Username")).toHaveValue(ann.name);
});

test("time zone, password, download and deletion", async ({ player }) => {
  const ann = await player("Ann");
  const game = await ann.createGame({ players: "1", deadline: "1" });
  await ann.open("/settings");
  await ann.page.getByLabel("Time zone").selectOption("Asia/Tokyo");
  await ann.button("Save preferences").click();
  await expect(ann.page.getByText("Saved.")).toBeInViewport();
  await expect(ann.page.getByLabel("Time zone")).toHaveValue("Asia/Tokyo");

  await ann.page.locator("#password").getByLabel("Current password").fill(PASSWORD);
  await ann.page.getByLabel("New password").fill("a new password");
  await ann.button("Change password").click();
  await expect(ann.page.getByText("Your password is changed")).toBeInViewport();
  expect(JSON.parse(await (await ann.overHttp()).page("/settings/data.json"))).toMatchObject({
    account: { timeZone: "Asia/Tokyo" },
    games: { length: 1 },
  });
  await ann.open(game);
  await ann.openDrawer(ann.name);
  await expect(ann.page.getByText(/until .* GMT\+9/)).toBeVisible();

  await ann.open("/settings");
  await ann.page.locator("#delete").getByLabel("Current password").fill("a new password");
  await ann.button("Delete my account").click();
  await expect(ann.page.getByText("Your account is deleted.")).toBeVisible();
  expect((await ann.open(`/players/${ann.name}`)).status()).toBe(404);
});

test("a tab changes only what was changed in it", async ({ player }) => {
  const ann = await player("Ann");
  await ann.open("/settings");
  const other = new Player(await ann.page.context().newPage(), ann.name, ann.hasScript, ann.url);
  await other.open("/settings");
  const save = async ({ page }: Player, section: string) => {
    await page.locator(section).getByRole("button").click();
    await expect(page.locator(section).getByText("Saved.")).toBeVisible();
  };
  await other.page.getByLabel("Make my profile private").check();
  await save(other, "#preferences");
  await other.page.locator("[name=confirmsScores]").check();
  await save(other, "#table");

  await ann.page.getByLabel("🦊").check();
  await save(ann, "#table");
  await ann.page.getByLabel("Time zone").selectOption("Asia/Tokyo");
  await save(ann, "#preferences");
  await other.page.getByLabel("Alert me by push").uncheck();
  await save(other, "#preferences");
  expect(JSON.parse(await (await ann.overHttp()).page("/settings/data.json")).account).toMatchObject({
    isPrivate: true,
    confirmsScores: true,
    emoji: "🦊",
    colour: null,
    timeZone: "Asia/Tokyo",
    alertByPush: false,
  });
});
