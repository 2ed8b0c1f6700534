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

test("a double tap on what opens a session is done once, also if the second tap brings that session", async ({
  server,
}) => {
  for (const [path, marker, typed, games] of [
    ["/", "Play now", {}, 1],
    ["/table", "Start game", { names: "Gran, Tim" }, 1],
    ["/sign-up", "Create account", { username: "Tapper", password: PASSWORD }, 0],
  ] as const) {
    const visitor = new HttpPlayer(server.url);
    const fields = { ...hiddenFields(await visitor.page(path), marker), ...typed };
    const landing = await visitor.send(path, fields);
    expect(await visitor.send(path, fields), marker).toBe(landing);
    expect(JSON.parse(await visitor.page("/settings/data.json")).games, marker).toHaveLength(games);
  }
});

test("a guest's double tap on sign-up is shown as done", async ({ server }) => {
  const guest = new HttpPlayer(server.url);
  await guest.submit("/", "Play now");
  const form = hiddenFields(await guest.page("/sign-up"), "Create account");
  const send = () => guest.send("/sign-up", { ...form, username: "Promoted", password: PASSWORD });
  expect([await send(), await send()]).toEqual(["/", "/"]);
});

test("one player's form is no double tap when another sends it", async ({ httpPlayer }) => {
  const [ann, bob] = [await httpPlayer("Ann"), await httpPlayer("Bob")];
  const fields = hiddenFields(await ann.page("/"), "Play a bot");
  const games = [await ann.send("/", fields), await bob.send("/", fields)];
  expect(new Set(games).size).toBe(2);
});

test("a double tap on what ends the session is shown as done", async ({ httpPlayer }) => {
  expect(await thrice(await httpPlayer("Ann"), "/settings", "Sign out everywhere")).toBe(
    "/?notice=signed-out-everywhere",
  );
  expect(
    await thrice(await httpPlayer("Bob"), "/settings", "Delete my account", { password: PASSWORD }),
  ).toBe("/?notice=account-deleted");
});
