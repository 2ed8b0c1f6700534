import { expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import { cancelGame, joinGame, leaveLobby, pickStarter, removePlayer, startGame } from "./lobby";
import { occupantOf } from "./seat-ref";

async function lobbyOf(players: number) {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const id = await world.game([ann], { players: players, starter: "lot" });
  const names = async () => (await world.load(id)).seats.map(({ keeper }) => keeper.name);
  return { ...world, ann, bob, cy, id, names };
}

test("a solo game starts at once", async () => {
  const { load, id } = await lobbyOf(1);
  expect((await load(id)).status).toBe("playing");
});

test("Join pressed twice takes one seat", async () => {
  const { context, bob, id, names } = await lobbyOf(3);
  (
    await Promise.all([
      joinGame(context, bob, id, { phrase: "" }),
      joinGame(context, bob, id, { phrase: "" }),
    ])
  ).forEach(accepted);
  expect(await names()).toEqual(["Ann", "Bob"]);
});

test("of two people racing for the last seat, one is seated and the other told why not", async () => {
  const { context, otherProcess, load, bob, cy, id } = await lobbyOf(2);
  const other = await otherProcess();
  const outcomes = await Promise.all([
    joinGame(context, bob, id, { phrase: "" }),
    joinGame(other, cy, id, { phrase: "" }),
  ]);
  expect(outcomes).toEqual(expect.arrayContaining([{ gameId: id }, { refused: "game-full" }]));
  expect(await load(id)).toMatchObject({ status: "playing", starterDrawn: true, seats: { length: 2 } });
});

test("the host's pick of starter follows that player when seats shift, and the host can start early", async () => {
  const { context, load, ann, bob, cy, id, names } = await lobbyOf(4);
  for (const guest of [bob, cy]) await joinGame(context, guest, id, { phrase: "" });
  accepted(await pickStarter(context, ann, id, { starter: { number: 2 } }));
  accepted(await leaveLobby(context, bob, id));
  accepted(await startGame(context, ann, id, {}));
  expect(await names()).toEqual(["Ann", "Cy"]);
  expect(await load(id)).toMatchObject({ status: "playing", starterDrawn: false, state: { current: 1 } });
  expect(await joinGame(context, bob, id, { phrase: "" })).toEqual({ refused: "already-started" });
});

test("only the host removes, picks, starts and cancels", async () => {
  const { context, ann, bob, cy, id, names } = await lobbyOf(4);
  for (const guest of [bob, cy]) await joinGame(context, guest, id, { phrase: "" });
  for (const useCase of [removePlayer, pickStarter, startGame, cancelGame]) {
    expect(await useCase(context, bob, id, { number: 2, starter: { number: 1 } })).toEqual({
      refused: "host-only",
    });
  }
  accepted(await removePlayer(context, ann, id, { name: "Bob" }));
  expect(await removePlayer(context, ann, id, { name: "Bob" })).toEqual({ refused: "no-such-seat" });
  expect(await names()).toEqual(["Ann", "Cy"]);
  accepted(await cancelGame(context, ann, id));
  expect(await joinGame(context, bob, id, { phrase: "" })).toEqual({ refused: "game-cancelled" });
});

test("a game that was joined as unrated cannot be made rated", async () => {
  const { context, game, ann, bob } = await lobbyOf(1);
  const id = await game([ann, bob], { players: 4, bots: 1 });
  expect(await removePlayer(context, ann, id, { name: "Steady Bot" })).toEqual({
    refused: "would-be-rated",
  });
});

test("a seat's number from a page that is out of date removes nobody else", async () => {
  const { context, load, ann, bob, cy, id, names } = await lobbyOf(4);
  for (const guest of [bob, cy]) await joinGame(context, guest, id, { phrase: "" });
  const bobsSeat = { number: 1, occupant: occupantOf(await load(id), 1) };
  accepted(await removePlayer(context, ann, id, bobsSeat));
  expect(await removePlayer(context, ann, id, bobsSeat)).toEqual({ refused: "no-such-seat" });
  expect(await names()).toEqual(["Ann", "Cy"]);
});
