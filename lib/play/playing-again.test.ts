import { describe, expect, test } from "vitest";
import { recentOpponents } from "@/lib/play/opponents";
import { accepted, createWorld } from "@/harness/unit/world";
import { DAY, MINUTE } from "@/lib/base/time";
import { setBlocked } from "@/lib/moderation/blocks";
import { createGame, PLAIN_GAME } from "./create";
import { invite } from "./invitations";
import { closeTable, joinGame, leaveLobby, startGame } from "./lobby";
import { myGames } from "@/lib/game-views/my-games";
import { rematch } from "./rematch";
import { resign } from "./seat";
import { say } from "@/lib/talk/talk";
import { viewGame } from "@/lib/game-views/game-view";

async function friends() {
  const world = await createWorld();
  const [ann, bob, zoe] = await world.users("Ann", "Bob", "Zoë");
  return { ...world, ann, bob, zoe };
}

test("two people pressing Rematch get the same game, with the same settings and the next player starting", async () => {
  const { context, otherProcess, game, load, ann, bob, zoe } = await friends();
  const id = await game([ann, bob], { deadlineDays: 3 });
  expect(await rematch(context, ann, id, { phrase: "" })).toEqual({ refused: "not-over" });
  await resign(context, ann, id);
  expect(await rematch(context, zoe, id, { phrase: "" })).toEqual({ refused: "not-seated" });

  const other = await otherProcess();
  const [first, second] = (
    await Promise.all([rematch(context, ann, id, { phrase: "" }), rematch(other, bob, id, { phrase: "" })])
  ).map(accepted);
  expect(second).toEqual(first);
  expect(await load(first.gameId)).toMatchObject({
    status: "playing",
    deadlineDays: 3,
    starter: 1,
    seats: [{ keeper: { name: "Ann" } }, { keeper: { name: "Bob" } }],
  });
  expect((await myGames(context, ann, 1)).open).toHaveLength(1);
  expect(await recentOpponents(context, ann)).toMatchObject([{ invitee: "Bob" }]);
});

test("a rematch that went ahead without me stays the one rematch until it is over", async () => {
  const { context, game, ann, bob } = await friends();
  const id = await game([ann, bob]);
  await resign(context, ann, id);
  const first = accepted(await rematch(context, ann, id, { phrase: "" }));
  expect((await viewGame(context, bob, id))?.rematch?.id).toBe(first.gameId);
  await startGame(context, ann, first.gameId, {});
  for (const player of [bob, ann]) expect(await rematch(context, player, id, { phrase: "" })).toEqual(first);
  await resign(context, ann, first.gameId);
  expect(accepted(await rematch(context, bob, id, { phrase: "" }))).not.toEqual(first);
});

test("a rematch that is not rated starts at once, and the others are told who asked and keep their seats", async () => {
  const { context, game, load, turn, guest, ann, zoe } = await friends();
  const gran = await guest("Gran");
  const id = await game([ann, gran]);
  await resign(context, ann, id);
  const { gameId } = accepted(await rematch(context, gran, id, { phrase: "" }));
  await turn(gameId, gran);

  expect(await joinGame(context, zoe, gameId, { phrase: "" })).toEqual({ refused: "game-full" });
  expect((await viewGame(context, ann, id)).rematch).toMatchObject({ askedBy: { name: "Gran" } });
  expect((await viewGame(context, gran, id)).rematch).toEqual({ id: gameId });
  expect(await rematch(context, ann, id, { phrase: "" })).toEqual({ gameId });
  await turn(gameId, ann);
  expect((await load(gameId)).state.seats.map(({ turns }) => turns.length)).toEqual([1, 1]);
});

describe.each([
  ["in-turn", 1],
  ["own-pace", 13],
])("%s, a rematch that one of three has not answered", (pace, played) => {
  async function stalled() {
    const world = await friends();
    const { context, game, rounds, ann, bob, zoe } = world;
    const old = await game([ann, bob, zoe], { hints: true, pace });
    for (const player of [bob, zoe]) await resign(context, player, old);
    const { gameId: id } = accepted(await rematch(context, ann, old, { phrase: "" }));
    accepted(await rematch(context, bob, old, { phrase: "" }));
    await rounds(id, [ann, bob], played);
    return { ...world, id, old };
  }

  test("waits, and is theirs to play when they come", async () => {
    const { context, move, turn, ann, zoe, id, old } = await stalled();
    expect(await move(id, ann)).toEqual({ refused: "needs-company" });
    expect(await viewGame(context, ann, id)).toMatchObject({
      status: "playing",
      canCancel: false,
      expected: [{ name: "Zoë" }],
    });
    expect(await rematch(context, zoe, old, { phrase: "" })).toEqual({ gameId: id });
    await turn(id, zoe);
  });

  test("can be closed by another player only after a week", async () => {
    const { context, clock, bob, id } = await stalled();
    clock.now += 6 * DAY;
    expect(await closeTable(context, bob, id)).toEqual({ refused: "host-only" });
    clock.now += DAY;
    expect(await closeTable(context, bob, id)).toEqual({ gameId: id });
  });

  test.each(["they decline", "the host closes the table"])("goes on when %s", async (how) => {
    const { context, rounds, load, ann, bob, zoe, id } = await stalled();
    accepted(await (how === "they decline" ? leaveLobby(context, zoe, id) : closeTable(context, ann, id)));
    await rounds(id, [ann, bob], 13 - played);
    expect((await load(id)).status).toBe("finished");
  });
});

test.each([
  ["rated", {}, "lobby"],
  ["with hints", { hints: true }, "playing"],
  ["with a bot", { bots: 1 }, "playing"],
  ["with hints and a seat to spare", { hints: true, players: 3 }, "lobby"],
])("a challenge %s has the status it should", async (_, choices, status) => {
  const { game, load, ann } = await friends();
  expect((await load(await game([ann], { players: 2, invitees: ["Bob"], ...choices }))).status).toBe(status);
});

test("a guest whom I have played can be invited again, by me alone", async () => {
  const { context, game, guest, ann, bob } = await friends();
  const gran = await guest("Gran");
  await resign(context, ann, await game([ann, gran]));
  const invitees = (await recentOpponents(context, ann)).map(({ invitee }) => invitee);

  expect(await createGame(context, bob, { ...PLAIN_GAME, invitees })).toMatchObject({
    refused: "no-such-player",
  });
  const id = await game([ann], { invitees });
  expect((await myGames(context, gran, 1)).open).toMatchObject([{ id, stage: "invited" }]);
});

describe("invitations", () => {
  test("take names as typed, keep the seats, and start the game when all have accepted", async () => {
    const { context, game, load, user, ann, bob, zoe } = await friends();
    const id = await game([ann], { invitees: [" BOB", "zoe\u0308", " ann", "Bob"] });
    expect((await myGames(context, bob, 1)).open).toMatchObject([
      { id, stage: "invited", host: { name: "Ann" }, size: 3 },
    ]);
    expect(await joinGame(context, await user("Di"), id, { phrase: "" })).toEqual({ refused: "game-full" });
    for (const guest of [zoe, bob]) accepted(await joinGame(context, guest, id, { phrase: "" }));
    expect((await load(id)).status).toBe("playing");
  });

  test("a declined one frees its seat, and an unanswered one lapses when the host starts", async () => {
    const { context, game, load, ann, bob, zoe } = await friends();
    const id = await game([ann], { invitees: ["Bob"] });
    expect(await invite(context, ann, id, { invitees: ["Zoë"] })).toMatchObject({
      refused: "too-many-seats",
    });
    accepted(await leaveLobby(context, bob, id));
    accepted(await invite(context, ann, id, { invitees: ["Zoë"] }));
    accepted(await startGame(context, ann, id, {}));
    expect((await load(id)).seats).toHaveLength(1);
    expect((await myGames(context, zoe, 1)).open).toEqual([]);
  });

  test("an unknown name is pointed out", async () => {
    const { context, ann } = await friends();
    expect(await createGame(context, ann, { ...PLAIN_GAME, invitees: ["Bob", " Bobb"] })).toMatchObject({
      fields: { invite: "no-such-player" },
      about: "Bobb",
    });
  });
});

test("someone blocked cannot invite, join, reach me by a rematch or be heard, until unblocked", async () => {
  const { context, game, ann, bob } = await friends();
  const played = await game([ann, bob]);
  await say(context, bob, played, { text: "Boo" });
  await resign(context, bob, played);
  await game([bob], { invitees: ["Ann"] });
  accepted(await setBlocked(context, ann, { player: "bob", isBlocked: true }));

  expect(await rematch(context, bob, played, { phrase: "" })).toEqual({ refused: "no-rematch" });
  expect((await myGames(context, ann, 1)).open).toEqual([]);
  expect(await createGame(context, bob, { ...PLAIN_GAME, invitees: ["Ann"] })).toMatchObject({
    refused: "cannot-invite",
  });
  const lobby = await game([ann], { players: 2 });
  expect(await joinGame(context, bob, lobby, { phrase: "" })).toEqual({ refused: "cannot-join" });
  expect((await viewGame(context, ann, played))?.talk).toEqual([]);

  await setBlocked(context, ann, { player: "Bob", isBlocked: false });
  accepted(await joinGame(context, bob, lobby, { phrase: "" }));
});

test("table talk is among the seated only, and limited in rate", async () => {
  const { context, clock, game, ann, bob, zoe } = await friends();
  const id = await game([ann, bob]);
  accepted(await say(context, ann, id, { text: "<b>Good</b> luck 👩‍👩‍👧" }));
  expect((await viewGame(context, bob, id))?.talk).toMatchObject([
    { player: { name: "Ann" }, text: "<b>Good</b> luck 👩‍👩‍👧" },
  ]);
  expect(await say(context, zoe, id, { text: "Hello" })).toEqual({ refused: "not-seated" });
  expect((await viewGame(context, zoe, id))?.talk).toBeUndefined();

  for (let count = 0; count < 9; count++) accepted(await say(context, ann, id, { text: "Again" }));
  expect(await say(context, ann, id, { text: "Again" })).toMatchObject({ refused: "talking-too-fast" });
  clock.now += MINUTE;
  accepted(await say(context, ann, id, { text: "Again" }));
});
