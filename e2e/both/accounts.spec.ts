import { expect, test } from "@/harness/browser/fixtures";

test("a form keeps what was typed and says what is wrong at the field", async ({ visitor }) => {
  const ann = await visitor("Ann");
  await ann.open("/sign-up");
  await ann.page.getByLabel("Username").fill(ann.name);
  await ann.page.getByLabel("Password").fill("short");
  await ann.button("Create account").click();
  await expect(ann.page.getByLabel("Password")).toHaveAccessibleDescription(/Use at least 8 characters/);
  await expect(ann.page.getByLabel("Username")).toHaveValue(ann.name);
  await ann.signUp();
  await expect(ann.heading).toHaveText(`Hello, ${ann.name}`);
});

test("signing out revokes the cookie, and signing in from a game lands on that game", async ({ player }) => {
  const ann = await player("<b>Ann&'\"?#");
  const game = await ann.createGame({ players: "1" });
  const copy = await ann.overHttp();
  await ann.follow("My games");
  await ann.button("Sign out").click();
  await expect(ann.link("Sign in")).toBeVisible();
  expect(await copy.page("/")).not.toContain("Hello, ");

  await ann.open(game);
  await ann.openDrawer("Menu");
  await ann.follow("Sign in");
  await ann.signIn(ann.name, "not the password");
  await expect(ann.alert).toHaveText("That username and password do not match.");
  await ann.signIn(` ${ann.name.toUpperCase()} `);
  await expect(ann.heading).toContainText("Your turn");
  await ann.openDrawer(ann.name);
  await ann.follow("Profile");
  await expect(ann.heading).toHaveText(ann.name);
});

for (const [path, heading] of [
  ["/games/aaaaaaaaaaaaaaaaaaaa", "We can’t find that game"],
  ["/games/a%00/verify", "We can’t find that game"],
  ["/players/%00", "We can’t find that player"],
  ["/players/nobody", "We can’t find that player"],
  ["/elsewhere", "We can’t find that page"],
]) {
  test(`${path} is a readable 404`, async ({ visitor }) => {
    const ann = await visitor("Ann");
    expect((await ann.open(path)).status()).toBe(404);
    await expect(ann.heading).toHaveText(heading);
  });
}
