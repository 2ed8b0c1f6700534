import { expect, test } from "vitest";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { changePassword } from "@/lib/accounts/account";
import { createGame, PLAIN_GAME } from "@/lib/play/create";
import { say } from "@/lib/talk/talk";

test("a form that reaches two servers at once makes one game", async () => {
  const { context, otherProcess, user } = await createWorld();
  const ann = await user("Ann");
  const servers = [context, await otherProcess()];
  const made = await Promise.all(
    servers.map((server) => createGame({ ...server, submission: "form" }, ann, PLAIN_GAME)),
  );
  const ids = await context.store.lists.ids(ann.id, "all");
  expect(ids).toHaveLength(1);
  expect(made).toEqual([{ gameId: ids[0] }, { gameId: ids[0] }]);
});

test("the same form is a double tap for 20 seconds, and after that it is meant", async () => {
  const { context, clock, users, game } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob]);
  const counts = [];
  for (const wait of [0, 19_999, 1]) {
    clock.now += wait;
    accepted(await say({ ...context, submission: "form" }, ann, id, { text: "Hi" }));
    counts.push((await context.store.talk.messagesBy(ann.id)).length);
  }
  expect(counts).toEqual([1, 1, 2]);
});

test("a form that was refused leaves no receipt", async () => {
  const { context, user } = await createWorld();
  const ann = await user("Ann");
  const send = () =>
    createGame({ ...context, submission: "form" }, ann, { ...PLAIN_GAME, invitees: ["Nobody"] });
  expect([await send(), await send()]).toMatchObject([
    { refused: "no-such-player" },
    { refused: "no-such-player" },
  ]);
});

test("a change of password that is sent again costs no guess", async () => {
  const { context, user } = await createWorld({ PASSWORD_GUESSES: "1" });
  const ann = await user("Ann");
  const command = { password: PASSWORD, newPassword: "another password" };
  const send = () => changePassword({ ...context, submission: "form" }, ann, command, ADDRESS);
  expect([await send(), await send(), await send()]).toEqual([null, null, null]);
});
