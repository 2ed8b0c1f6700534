import { expect, test } from "vitest";
import { foundClub } from "@/harness/demo-club";
import { accepted } from "@/harness/drive";
import { ADDRESS, createWorld } from "@/harness/unit/world";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { addToClubPad, startClubPad } from "@/lib/clubs/games";
import { playerIdOf } from "@/lib/core/game/keeper";
import { playersOf } from "@/lib/core/game/players";
import { openCategories, payoutsOf } from "@/lib/core/rules/card";
import { playToday } from "@/lib/daily/play";
import { eveningAt } from "@/lib/game-views/evening";
import { viewGame } from "@/lib/game-views/game-view";
import { gameOfScreenCode, screenCodeFor, viewScreen } from "@/lib/game-views/screen";
import { addToTable, createTable, renameAtTable, usualTable } from "@/lib/play/one-device";
import { rematch } from "@/lib/play/rematch";
import { writeOnPad } from "@/lib/play/turn";
import { wordEvening } from "@/lib/words/pad";
import { english } from "@/lib/words/words";

async function night() {
  const world = await createWorld();
  const { context, load } = world;
  const keeper = await world.guest();
  const begin = async (names: string[], rules = "classic") =>
    accepted(await createTable(context, keeper, { dice: "real", rules, hints: false, names })).gameId;
  const entry = async (id: string, command: object) =>
    writeOnPad(context, keeper, id, { moveCount: (await load(id)).log.length, ...command });
  /** Only the winner gets more than the least. */
  async function finish(id: string, winner: number) {
    for (let game; (game = await load(id)).status === "playing";) {
      const { rules, seats, current } = game.state;
      const [box] = openCategories(rules, seats[current].card);
      accepted(
        await entry(id, {
          type: "write",
          category: box.id,
          points: payoutsOf(box)[Number(current === winner)],
        }),
      );
    }
    world.clock.now += HOUR;
    return id;
  }
  const evening = async (id: string) =>
    wordEvening(english, await eveningAt(context, accepted(await viewGame(context, undefined, id))));
  return { ...world, keeper, begin, entry, finish, evening };
}

test("a device remembers its last names in their order, and its rules", async () => {
  const { context, clock, keeper, begin, guest } = await night();
  await begin(["Gran", "Tim", "Zoë"]);
  clock.now += MINUTE;
  await begin(["tim", "Mum"], "yacht");
  const { rules, players } = await usualTable(context, keeper);
  expect([rules, players.map(({ name }) => name)]).toEqual(["yacht", ["tim", "Mum", "Gran", "Zoë"]]);
  expect(await usualTable(context, await guest())).toEqual({ rules: "mini-dice", hints: false, players: [] });
});

test("only the keeper adds and renames, and only up to eight", async () => {
  const { context, keeper, begin, guest, load } = await night();
  const id = await begin(Array.from("ABCDEFG"));
  expect(await addToTable(context, await guest(), id, { name: "X" })).toEqual({ refused: "host-only" });
  accepted(await addToTable(context, keeper, id, { name: "H" }));
  expect(await addToTable(context, keeper, id, { name: "I" })).toEqual({ refused: "too-many-names" });
  accepted(await renameAtTable(context, keeper, id, { names: ["Ann", undefined, "Cy"] }));
  expect(
    playersOf((await load(id)).seats)
      .map(({ name }) => name)
      .join(" "),
  ).toBe("Ann B Cy D E F G H");
});

test("a new name changes nobody's face, also in the next game", async () => {
  const { context, keeper, begin, finish, load } = await night();
  const faces = async (id: string) =>
    playersOf((await load(id)).seats).map(({ colour, emoji }) => [colour, emoji]);
  const id = await begin(["Grandma", "Tom", "Maximiliane"]);
  const before = await faces(id);
  accepted(await renameAtTable(context, keeper, id, { names: [undefined, "Tommy"] }));
  const next = accepted(await rematch(context, keeper, await finish(id, 0), { phrase: "" })).gameId;
  expect([await faces(id), await faces(next)]).toEqual([before, before]);
});

test("the evening counts this company's wins, follows a correction, and is over the next day", async () => {
  const { context, clock, keeper, begin, entry, finish, evening, load } = await night();
  await finish(await begin(["Gran", "Someone else"]), 0);
  const first = await finish(await begin(["Gran", "Tim"]), 1);
  const second = accepted(await rematch(context, keeper, first, { phrase: "", starter: 0 })).gameId;
  expect([(await load(second)).starter, await evening(second)]).toEqual([0, "Tonight: Tim 1 win"]);
  await finish(second, 1);
  expect([await evening(first), await evening(second)]).toEqual([
    "Tonight: Tim 1 win",
    "Tonight: Tim 2 wins",
  ]);

  for (const [category, points] of [
    ["yahtzee", 0],
    ["large-straight", 0],
    ["small-straight", 0],
    ["full-house", 0],
  ])
    accepted(await entry(second, { type: "correct", seat: 1, category, points }));
  accepted(await entry(second, { type: "correct", seat: 0, category: "yahtzee", points: 50 }));
  expect([(await load(second)).status, await evening(second)]).toEqual([
    "finished",
    "Tonight: Gran 1 win and Tim 1 win",
  ]);
  clock.now += DAY;
  expect(await evening(await begin(["Gran", "Tim"]))).toBeUndefined();
});

test("a code is for players only, leads to its game, and lapses", async () => {
  const { context, clock, keeper, begin, guest } = await night();
  const gameId = await begin(["Gran", "Tim"]);
  expect(await screenCodeFor(context, await guest(), gameId)).toEqual({ refused: "not-seated" });
  const code = accepted(await screenCodeFor(context, keeper, gameId));
  clock.now += 4 * MINUTE;
  expect([
    await screenCodeFor(context, keeper, gameId),
    await gameOfScreenCode(context, { code }, ADDRESS),
  ]).toEqual([code, { gameId }]);
  clock.now += 6 * MINUTE;
  expect(await gameOfScreenCode(context, { code }, ADDRESS)).toMatchObject({ refused: "wrong-code" });
});

test("after ten wrong codes an address gets no answer, also to the right one", async () => {
  const { context, keeper, begin } = await night();
  const gameId = await begin(["Gran", "Tim"]);
  const code = accepted(await screenCodeFor(context, keeper, gameId));
  for (let tries = 0; tries < 10; tries++) {
    accepted(await gameOfScreenCode(context, { code }, ADDRESS));
    await gameOfScreenCode(context, { code: "wrong" }, ADDRESS);
  }
  expect([
    await gameOfScreenCode(context, { code }, ADDRESS),
    await gameOfScreenCode(context, { code }, "192.0.2.2"),
  ]).toEqual([{ refused: "too-many-codes" }, { gameId }]);
});

test("the screen follows into the rematch for the evening, and no longer", async () => {
  const { context, clock, keeper, begin, finish } = await night();
  const id = await finish(await begin(["Gran", "Tim"]), 0);
  const nextId = accepted(await rematch(context, keeper, id, { phrase: "" })).gameId;
  expect(await viewScreen(context, id)).toEqual({ nextId });
  clock.now += DAY;
  expect(await viewScreen(context, id)).toMatchObject({ game: { id } });
});

test("the screen follows the same people into a new pad, and nobody else", async () => {
  const { context, clock, begin, finish, load } = await night();
  const id = await finish(await begin(["Gran", "Tim"]), 0);
  const { version } = await load(id);
  await begin(["Gran", "Someone else"]);
  expect(await viewScreen(context, id)).toMatchObject({ game: { id } });
  clock.now += MINUTE;
  const mistake = await begin(["Tim", "Gran", "Mum"]);
  expect([await viewScreen(context, id), (await load(id)).version]).toEqual([
    { nextId: mistake },
    version + 1,
  ]);
  clock.now += MINUTE;
  const nextId = await begin(["Tim", "Gran", "Mum"], "yacht");
  expect(await viewScreen(context, mistake)).toEqual({ nextId });
  expect(await viewScreen(context, nextId)).toMatchObject({ game: { id: nextId } });
  clock.now += DAY;
  expect(await viewScreen(context, id)).toMatchObject({ game: { id } });
});

test("a pad whose log is broken does not keep the same people from a new one", async () => {
  const { clock, database, begin, entry, load } = await night();
  accepted(await entry(await begin(["Gran", "Tim"]), { type: "write", category: "ones", points: 3 }));
  await database.orm.update(database.tables.moves).set({ points: 999 });
  clock.now += MINUTE;
  expect((await load(await begin(["Gran", "Tim"]))).status).toBe("playing");
});

test("the screen shows no turn that a watcher may not see, and no daily game that is open", async () => {
  const { context, users, game, turn } = await night();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob], { pace: "own-pace" });
  await turn(id, ann);
  expect(await viewScreen(context, id)).toMatchObject({ game: { seats: [{ total: 0, turns: [] }, {}] } });
  expect(await viewScreen(context, accepted(await playToday(context, ann)).gameId)).toEqual({
    refused: "daily-sealed",
  });
});

test("a member who comes late to a club's pad is seated as that member, once", async () => {
  const { context, users, load } = await night();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  const club = await foundClub(context, [ann, bob], "Home");
  const { gameId } = accepted(await startClubPad(context, ann, club, { members: ["Ann"], visitors: [] }));
  for (const player of ["Bob", "Bob"]) accepted(await addToClubPad(context, ann, gameId, { player }));
  expect(await addToClubPad(context, ann, gameId, { player: cy.name })).toEqual({
    refused: "no-such-member",
  });
  expect((await load(gameId)).seats.map(playerIdOf)).toEqual([ann.id, bob.id]);
});
