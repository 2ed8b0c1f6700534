import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { createGame } from "./create";
import { cancelGame, joinGame, leaveLobby, pickStarter, removePlayer, startGame } from "./lobby";

async function lobbyOf(players: number) {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const id = await world.game([ann], { players: String(players), starter: "lot" });
  const names = async () => (await world.load(id)).seats.map(({ name }) => name);
  return { ...world, ann, bob, cy, id, names };
}

test("a solo game starts at once", async () => {
  const { load, id } = await lobbyOf(1);
  expect((await load(id)).status).toBe("playing");
});

test.each(["0", "9", "2.5", "two", ""])("a game for %j players is refused", async (players) => {
  const { context, ann } = await lobbyOf(1);
  expect(await createGame(context, ann, { players })).toMatchObject({
    fields: { players: "bad-player-count" },
  });
});

test("Join pressed twice takes one seat", async () => {
  const { context, bob, id, names } = await lobbyOf(3);
  (await Promise.all([joinGame(context, bob, id, {}), joinGame(context, bob, id, {})])).forEach(accepted);
  expect(await names()).toEqual(["Ann", "Bob"]);
});

test("of two people racing for the last seat, one is seated and the other told why not", async () => {
  const { context, otherProcess, load, bob, cy, id } = await lobbyOf(2);
  const other = await otherProcess();
  const outcomes = await Promise.all([joinGame(context, bob, id, {}), joinGame(other, cy, id, {})]);
  expect(outcomes).toEqual(expect.arrayContaining([{ gameId: id }, { refused: "game-full" }]));
  expect(await load(id)).toMatchObject({ status: "playing", starterDrawn: true, seats: { length: 2 } });
});

test("the host's pick of starter follows that player when seats shift, and the host can start early", async () => {
  const { context, load, ann, bob, cy, id, names } = await lobbyOf(4);
  for (const guest of [bob, cy]) await joinGame(context, guest, id, {});
  accepted(await pickStarter(context, ann, id, { starter: "Cy" }));
  accepted(await leaveLobby(context, bob, id));
  accepted(await startGame(context, ann, id, {}));
  expect(await names()).toEqual(["Ann", "Cy"]);
  expect(await load(id)).toMatchObject({ status: "playing", starterDrawn: false, state: { current: 1 } });
  expect(await joinGame(context, bob, id, {})).toEqual({ refused: "already-started" });
});

test("only the host removes, picks, starts and cancels", async () => {
  const { context, ann, bob, cy, id, names } = await lobbyOf(4);
  for (const guest of [bob, cy]) await joinGame(context, guest, id, {});
  for (const useCase of [removePlayer, pickStarter, startGame, cancelGame]) {
    expect(await useCase(context, bob, id, { player: "Cy", starter: "Bob" })).toEqual({
      refused: "host-only",
    });
  }
  accepted(await removePlayer(context, ann, id, { player: "Bob" }));
  expect(await removePlayer(context, ann, id, { player: "Bob" })).toEqual({ refused: "no-such-seat" });
  expect(await names()).toEqual(["Ann", "Cy"]);
  accepted(await cancelGame(context, ann, id));
  expect(await joinGame(context, bob, id, {})).toEqual({ refused: "game-cancelled" });
});

test("a game that was joined as unrated cannot be made rated", async () => {
  const { context, game, ann, bob } = await lobbyOf(1);
  const id = await game([ann, bob], { players: "4", bots: "1" });
  expect(await removePlayer(context, ann, id, { player: "Steady Bot" })).toEqual({
    refused: "would-be-rated",
  });
});

test("an over-long lucky phrase is refused at its field", async () => {
  const { context, bob, id } = await lobbyOf(2);
  expect(await joinGame(context, bob, id, { phrase: "x".repeat(101) })).toMatchObject({
    fields: { phrase: "bad-phrase" },
  });
});
