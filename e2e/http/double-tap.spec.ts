import { expect, test } from "@/harness/browser/fixtures";
import { type FormFields, hiddenFields, HttpPlayer, PASSWORD } from "@/harness/http-player";

/** Sends a form twice, together and once more after, as a browser does that drops the first answer. */
async function thrice(player: HttpPlayer, path: string, marker: string, typed: FormFields = {}) {
  const fields = { ...hiddenFields(await player.page(path), marker), ...typed };
  const { cookie } = player;
  const send = () => Object.assign(player, { cookie }).send(path, fields);
  const landings = [...(await Promise.all([send(), send()])), await send()];
  expect(new Set(landings).size).toBe(1);
  return landings[0];
}

test("a form that is sent twice is done once, and shown as done", async ({ server, httpPlayer }) => {
  const [ann, bob] = [new HttpPlayer(server.url), await httpPlayer("Bob")];
  expect(await thrice(ann, "/sign-up", "Create account", { username: "Twice", password: PASSWORD })).toBe(
    "/",
  );
  await expect(new HttpPlayer(server.url).signUp("Twice")).rejects.toThrow("answered 200");

  const game = await thrice(ann, "/games/new", "Create game", { players: "2", starter: "me" });
  await thrice(bob, game, "Join game");
  expect(await thrice(ann, game, "Roll")).toBe(game);
  expect(await thrice(ann, game, "Send", { text: "Just once" })).toBe(game);
  expect(await thrice(ann, `${game}/resign`, "Yes, resign")).toBe(game);
  expect(JSON.parse(await ann.page("/settings/data.json"))).toMatchObject({
    messages: [{ text: "Just once" }],
    games: [{ moves: [{ type: "roll" }, { type: "out" }] }],
  });
  expect(
    await thrice(ann, "/settings", "Change password", { password: PASSWORD, newPassword: "a new password" }),
  ).toContain("password-changed");
});

test("a double tap on what ends the session is shown as done", async ({ httpPlayer }) => {
  expect(await thrice(await httpPlayer("Ann"), "/settings", "Sign out everywhere")).toBe(
    "/?notice=signed-out-everywhere",
  );
  expect(
    await thrice(await httpPlayer("Bob"), "/settings", "Delete my account", { password: PASSWORD }),
  ).toBe("/?notice=account-deleted");
});
