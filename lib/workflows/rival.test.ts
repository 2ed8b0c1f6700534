import { expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, createWorld, type World } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { viewGame } from "@/lib/game-views/game-view";
import { gameRecord } from "@/lib/game-views/record";
import { viewScreen } from "@/lib/game-views/screen";
import { setBlocked } from "@/lib/moderation/blocks";
import { cancelGame, joinGame } from "@/lib/play/lobby";
import { seatLink } from "@/lib/play/readmit";
import { rematch } from "@/lib/play/rematch";
import { findRival } from "@/lib/play/rival";
import { resign } from "@/lib/play/seat";
import { allowMessages, say } from "@/lib/talk/talk";
import { removeAccount } from "./remove-account";

async function lobby<Made extends World>(made: Promise<Made>) {
  const world = await made;
  const find = async (viewer: Viewer) => {
    world.clock.now += 1;
    return accepted(await findRival(world.context, viewer)).gameId;
  };
  return {
    ...world,
    find,
    view: async (viewer: Viewer, id: string) => accepted(await viewGame(world.context, viewer, id)),
  };
}

test("fifty players who press at once on two servers make 25 games", async () => {
  const { context, otherProcess, guest, load } = await createWorld();
  const [servers, players] = [[context, await otherProcess()], [] as Viewer[]];
  while (players.length < 50) players.push(await guest("Gus"));
  const found = await Promise.all(players.map((player, index) => findRival(servers[index % 2], player)));
  const games = await Promise.all([...new Set(found.map((one) => accepted(one).gameId))].map(load));
  expect(games.map(({ seats }) => seats.length)).toEqual(Array(25).fill(2));
  expect(new Set(games.flatMap(({ seats }) => seats.map(({ keeper }) => keeper.userId))).size).toBe(50);
});

test("the first plays their card, the next gets their seat, and the game is rated and verifies", async () => {
  const { context, users, find, view, rounds, after } = await lobby(createWorld());
  const [ann, bob] = await users("Ann", "Bob");
  const id = await find(ann);
  await rounds(id, [ann]);
  expect(await view(ann, id)).toMatchObject({ status: "playing", isPaused: true });
  expect(await find(bob)).toBe(id);
  expect(await view(bob, id)).toMatchObject({
    isRated: true,
    hints: false,
    pace: "own-pace",
    deadlineDays: 3,
    seats: [{ total: 0 }, { isToMove: true }],
  });
  await rounds(id, [bob]);
  await after(0);
  expect((await view(ann, id)).ratingChanges).toEqual([expect.any(Number), expect.any(Number)]);
  expect(verifyRecord(accepted(await gameRecord(context, undefined, id))).problem).toBeUndefined();
});

test("a guest can find a rival, unrated, and that rival cannot give their seat away", async () => {
  const { context, user, guest, find, view } = await lobby(createWorld());
  const [ann, gus] = [await user("Ann"), await guest("Gus")];
  await find(ann);
  const id = await find(gus);
  expect(await view(gus, id)).toMatchObject({ isRated: false, takesLateComers: false });
  expect(await seatLink(context, ann, id, { seat: 1 })).toEqual({ refused: "no-such-seat" });
  await resign(context, gus, id);
  const { gameId } = accepted(await rematch(context, ann, id, { phrase: "" }));
  await rematch(context, gus, id, { phrase: "" });
  expect(await seatLink(context, ann, gameId, { seat: 1 })).toEqual({ refused: "no-such-seat" });
});

test("a waiting game whose log is broken is passed over", async () => {
  const { database, users, turn, find } = await lobby(createWorld());
  const [ann, bob, cat] = await users("Ann", "Bob", "Cat");
  const broken = await find(ann);
  await turn(broken, ann);
  await database.orm.update(database.tables.moves).set({ seat: 5 });
  const id = await find(bob);
  expect([id === broken, await find(cat)]).toEqual([false, id]);
});

test("the seat is that of whoever has waited longest under the same rules, and is no block apart or suspended", async () => {
  const { context, users, find } = await lobby(createWorld());
  const [ann, yatzy, blocker, blocked, suspended, first] = await users(
    "Ann",
    "Yatzy",
    "Blocker",
    "Blocked",
    "Suspended",
    "First",
  );
  await context.store.users.setPreferences(yatzy.id, { lastChoices: { rules: "yatzy" } });
  const waiting = [blocker, blocked, suspended, first];
  for (const [index, one] of waiting.entries())
    for (const other of waiting.slice(index + 1))
      await setBlocked(context, one, { player: other.name, isBlocked: true });
  for (const one of [yatzy, blocker, blocked, suspended]) await find(one);
  const [older] = [await find(first), await find(first)];
  await setBlocked(context, blocker, { player: "Ann", isBlocked: true });
  await setBlocked(context, ann, { player: "Blocked", isBlocked: true });
  await context.store.sanctions.set(suspended.id, "suspendedAt", 1);
  expect(await find(ann)).toBe(older);
});

test("a player has at most three waiting, and a double tap makes one", async () => {
  const { context, user, find } = await lobby(createWorld());
  const ann = await user("Ann");
  const taps = await Promise.all([1, 2].map(() => findRival({ ...context, submission: "one form" }, ann)));
  expect(taps[0]).toEqual(taps[1]);
  await find(ann);
  await find(ann);
  expect(await findRival(context, ann)).toEqual({ refused: "enough-waiting" });
});

test("before the pairing nobody else can see the game, or sit down by its link", async () => {
  const { context, users, find, turn } = await lobby(createWorld());
  const [ann, bob] = await users("Ann", "Bob");
  const id = await find(ann);
  await turn(id, ann);
  for (const shown of [
    viewGame(context, bob, id),
    gameRecord(context, undefined, id),
    viewScreen(context, id),
  ])
    expect(await shown).toEqual({ refused: "rival-sealed" });
  expect(await joinGame(context, bob, id, { phrase: "" })).toEqual({ refused: "already-started" });
});

test("it can be taken back before the first roll, and not after", async () => {
  const { context, user, find, move } = await lobby(createWorld());
  const ann = await user("Ann");
  accepted(await cancelGame(context, ann, await find(ann)));
  const id = await find(ann);
  await move(id, ann);
  expect([await cancelGame(context, ann, id), await resign(context, ann, id)]).toEqual([
    { refused: "already-started" },
    { refused: "rival-first" },
  ]);
});

test("a deleted player's game waits for nobody", async () => {
  const { context, users, find, move, load } = await lobby(createWorld());
  const [ann, bob] = await users("Ann", "Bob");
  const id = await find(ann);
  await move(id, ann);
  await removeAccount(context, ann.id);
  expect([(await load(id)).status, (await find(bob)) === id]).toEqual(["cancelled", false]);
});

test("the three days of a turn run for both from the moment that both sit", async () => {
  const { users, find, after, load } = await lobby(createWorld());
  const [ann, bob] = await users("Ann", "Bob");
  const id = await find(ann);
  const missed = async () => (await load(id)).state.seats.map(({ turns }) => turns.length);
  await after(2 * DAY);
  await find(bob);
  await after(3 * DAY - 1);
  expect(await missed()).toEqual([0, 0]);
  await after(1);
  expect(await missed()).toEqual([1, 1]);
});

test("whoever waits is mailed the pairing and the result", async () => {
  const { context, mail, ann, bob, find, after } = await lobby(createMailWorld());
  const id = await find(bob);
  await after(HOUR);
  await find(ann);
  await after(MINUTE);
  await resign(context, ann, id);
  await after(MINUTE);
  expect(mail.inbox.map(({ subject }) => subject)).toEqual([
    "We found you a rival: Zoë <b>&",
    "Game over: your game with Zoë <b>&",
  ]);
});

test("after three days a bot takes the seat, unrated, and says that it is one", async () => {
  const { mail, bob, find, view, rounds, after } = await lobby(createMailWorld());
  const id = await find(bob);
  await rounds(id, [bob]);
  await after(3 * DAY - 1);
  expect((await view(bob, id)).seats).toHaveLength(1);
  await after(1);
  expect(await view(bob, id)).toMatchObject({
    status: "finished",
    isRated: false,
    seats: [{}, { bot: "steady" }],
  });
  await after(MINUTE);
  expect(mail.inbox).toMatchObject([
    { subject: "A bot has taken your rival’s seat", text: expect.stringMatching(/not rated.*points/s) },
  ]);
});

test("strangers have only reactions until both allow more, in their rematch too", async () => {
  const { context, users, find } = await lobby(createWorld());
  const [ann, bob] = await users("Ann", "Bob");
  await find(ann);
  const first = await find(bob);
  const write = (id: string, text = "Hello") => say(context, ann, id, { text });
  await allowMessages(context, ann, first);
  expect([await write(first, "👏"), await write(first)]).toEqual([
    { gameId: first },
    { refused: "reactions-only" },
  ]);
  await resign(context, bob, first);
  await rematch(context, ann, first, { phrase: "" });
  const { gameId } = accepted(await rematch(context, bob, first, { phrase: "" }));
  expect(await write(gameId)).toEqual({ refused: "reactions-only" });
  await allowMessages(context, bob, gameId);
  expect(await write(gameId)).toEqual({ gameId });
});

test("a private server can turn it off", async () => {
  const { context, user } = await createWorld({ RIVALS: "off" });
  expect(await findRival(context, await user("Ann"))).toEqual({ refused: "rivals-off" });
});
