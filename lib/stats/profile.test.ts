import { text } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { accepted, coaches, createWorld, type World } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import { DAY, HOUR } from "@/lib/base/time";
import { trendOf } from "@/lib/core/strategy/trend";
import { resign } from "@/lib/play/seat";
import { makeMove } from "@/lib/play/turn";
import { viewGame } from "@/lib/game-views/game-view";
import { removeAccount } from "@/lib/workflows/remove-account";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { historyCsv } from "./history-csv";
import { viewLeaderboard } from "./leaderboard";
import { type ProfileQuery, viewProfile } from "./profile";
import { oddFaces, costliestMistake } from "./insights";
import { rebuildStatistics } from "./tally";

const CARD_OF_250 = { ...CARD_OF_200, yahtzee: "66666" };
const CARD_OF_160 = { ...CARD_OF_200, "large-straight": "12346" };

// Ann's ratings, worked out from the Plackett-Luce formulas by a separate program.
const RATINGS = [1105, 1085, 971, 883];

/** Ann's career: a win, a tie, a resignation, a solo game, a win with hints, and a loss to someone since deleted. */
async function career() {
  const world = await createWorld();
  const { context, after } = world;
  const [ann, zoe, cy] = await world.users("Ann", "=Zoë", "Cy");
  const ids: string[] = [];
  for (const play of [
    () => scriptedGame(world, [ann, zoe], [CARD_OF_250, CARD_OF_200]),
    () => scriptedGame(world, [ann, zoe], [CARD_OF_200, CARD_OF_200]),
    async () => accepted(await resign(context, ann, await world.game([ann, zoe]))).gameId,
    () => scriptedGame(world, [ann], [CARD_OF_160]),
    () => scriptedGame(world, [ann, zoe], [CARD_OF_250, CARD_OF_160], { hints: true }),
    () => scriptedGame(world, [ann, cy], [CARD_OF_160, CARD_OF_250]),
  ]) {
    ids.push(await play());
    await after(DAY);
  }
  await removeAccount(context, cy.id);
  const statistics = async (query: Partial<ProfileQuery> = {}, name = "ann", viewer = zoe) =>
    accepted(await viewProfile(context, viewer, name, { page: 1, ...query })).statistics!;
  return { ...world, ann, zoe, ids, statistics };
}

function dump({ database: { orm, tables } }: Pick<World, "database">) {
  const { results, summaries, rivals, ratings, bests } = tables;
  return Promise.all(
    [results, summaries, rivals, ratings, bests].map(async (table) =>
      (await orm.select().from(table)).map((row) => JSON.stringify(row)).sort(),
    ),
  );
}

test("every figure of a small career", async () => {
  const { statistics } = await career();
  const { games, summary, cards, rivals } = await statistics();
  expect(games).toBe(6);
  expect(summary).toMatchObject({
    results: { won: 2, tied: 1, lost: 2, solo: 1 },
    streak: 0,
    longestStreak: 2,
    yahtzees: 2,
    cards: 5,
    points: 1020,
    best: 250,
    histogram: { 160: 2, 200: 1, 240: 2 },
    categoryPoints: { ones: 15, "four-of-a-kind": 0, "large-straight": 120, yahtzee: 100 },
    categoryZeros: { ones: 0, "four-of-a-kind": 5, "large-straight": 2, yahtzee: 3 },
    faces: [40, 63, 68, 53, 48, 53],
  });
  expect(cards.map(({ total }) => total)).toEqual([250, 200, 160, 250, 160]);
  expect(5 * 229.6385 + summary.luck - cards.reduce((all, { cost }) => all + cost, 0)).toBeCloseTo(1020, 3);
  expect(costliestMistake(summary)).toMatchObject({ kind: "stopping-early" });
  expect(rivals).toMatchObject([
    { name: "=Zoë", bot: null, twin: 1, isViewer: true, games: 4, ahead: 2, behind: 1 },
    { name: null, bot: null, twin: 1, isViewer: false, games: 1, ahead: 0, behind: 1 },
  ]);
});

test("a game that ends 200 to 200 is a win for both, on the result page and in both profiles", async () => {
  const { context, statistics, ids } = await career();
  expect((await viewGame(context, undefined, ids[1]))?.seats).toMatchObject([
    { total: 200, rank: 1 },
    { total: 200, rank: 1 },
  ]);
  for (const name of ["Ann", "=zoë"])
    expect((await statistics({ result: "won" }, name)).history.lines.map(({ gameId }) => gameId)).toContain(
      ids[1],
    );
});

test("ratings move only in rated games, as OpenSkill has it", async () => {
  const { context, statistics, ids } = await career();
  // A first win takes OpenSkill's mean from 25 to 27.635, and a loss to 22.365.
  expect((await viewGame(context, undefined, ids[0]))?.ratingChanges).toEqual([105, -105]);
  expect((await viewGame(context, undefined, ids[4]))?.ratingChanges).toBeUndefined();
  expect(await statistics()).toMatchObject({ ratings: RATINGS, rating: { games: 4, isEstablished: false } });
});

test("games with hints can be left out, rule sets never mix, and the history filters", async () => {
  const { statistics, game, ann, zoe, ids } = await career();
  const unfinished = await game([ann, zoe]);
  expect(await statistics({ isUnaided: true })).toMatchObject({
    games: 5,
    summary: { points: 770, yahtzees: 1 },
    rivals: [{ games: 3 }, {}],
  });
  expect(await statistics({ rules: "classic" })).toMatchObject({
    games: 0,
    rating: undefined,
    cards: [],
    rivals: [],
  });
  const found = async (query: Partial<ProfileQuery>) =>
    (await statistics(query)).history.lines.map(({ gameId }) => ids.indexOf(gameId));
  expect(await found({})).toEqual([5, 4, 3, 2, 1, 0]);
  expect(await found({ opponent: " =ZOË", result: "lost" })).toEqual([2]);
  expect(await found({ opponent: "nobody" })).toEqual([]);
  expect(JSON.stringify(await statistics())).not.toContain(unfinished);
});

test("the leaderboard leaves out hints, deleted accounts and private profiles", async () => {
  const { context, statistics, ann, ids } = await career();
  // The career began on a Wednesday, so only its last game is in this week.
  expect(await viewLeaderboard(context, "mini-dice")).toMatchObject({
    ratings: [
      { player: { name: "=Zoë" }, games: 3 },
      { player: { name: "Ann" }, games: 4 },
    ],
    thisWeek: [{ player: { name: "Ann" }, total: 160 }],
    allTime: [
      { player: { name: "Ann" }, total: 250, gameId: ids[0] },
      { player: { name: "=Zoë" }, total: 200 },
    ],
  });
  await savePreferences(context, ann, { timeZone: "UTC", isPrivate: true });
  expect(JSON.stringify(await viewLeaderboard(context, "mini-dice"))).not.toContain("Ann");
  expect(await statistics()).toBeUndefined();
  expect(await statistics({}, "Ann", ann)).toBeDefined();
});

test("the CSV is the owner's alone, keeps accents, and lets no name be a formula", async () => {
  const { context, ann, zoe, ids } = await career();
  expect(historyCsv(context, zoe, "Ann")).toEqual({ refused: "not-yours" });
  const lines = (await text(accepted(historyCsv(context, { ...ann, timeZone: "Asia/Tokyo" }, "Ann")))).split(
    "\r\n",
  );
  expect(lines).toHaveLength(8);
  expect(lines[0]).toMatch(/^\uFEFFFinished,Time zone,Rules,/);
  expect(lines[4]).toBe(
    `2027-01-08 21:00,Asia/Tokyo,Mini Dice,lost,2,0,no,'=Zoë,no,no,,,${RATINGS[2]},${RATINGS[2] - RATINGS[1]},${ids[2]}`,
  );
});

describe("counting", () => {
  test("a rebuild from the move logs gives what was stored", async () => {
    const world = await career();
    const stored = await dump(world);
    await world.database.orm.update(world.database.tables.ratings).set({ mu: 0 });
    expect(await rebuildStatistics(world.context)).toBe(6);
    expect(await dump(world)).toEqual(stored);
  });

  test("games of one player that end together count once each, with two processes and a rebuild at work", async () => {
    const world = await createWorld();
    const { context, game } = world;
    const [ann, bob] = await world.users("Ann", "Bob");
    const other = await world.otherProcess();
    const ids = [
      await game([ann, bob]),
      await game([ann, bob]),
      await game([ann, bob]),
      await game([ann, bob]),
    ];
    await Promise.all([
      ...ids.map((id, index) =>
        resign(context, index % 2 ? ann : bob, id).then(() => runDueJobs(index % 2 ? context : other)),
      ),
      rebuildStatistics(other),
    ]);
    await runDueJobs(context);
    expect((await viewLeaderboard(context, "mini-dice")).ratings).toMatchObject([{ games: 4 }, { games: 4 }]);
    const stored = await dump(world);
    await rebuildStatistics(context);
    expect(await dump(world)).toEqual(stored);
  });

  test("a fault in statistics blocks no last move, and the game counts once the fault is gone", async () => {
    const { context, user, game, rounds, move, load, after } = await createWorld();
    const ann = await user("Ann");
    const id = await game([ann]);
    await rounds(id, [ann], 12);
    await move(id, ann);
    const { card, moveCount } = (await load(id)).state.seats[0];
    const broken = { ...context, coaches: () => expect.fail("The tables are unreadable") };
    const last = coaches("mini-dice").model.rules.categories.find((category) => !(category.id in card))!;
    accepted(await makeMove(broken, ann, id, { moveCount, category: last.id, isConfirmed: true }));
    await runDueJobs(broken);
    await after(HOUR);
    expect(accepted(await viewProfile(context, ann, "Ann", { page: 1 })).statistics?.games).toBe(1);
  });

  test("a game whose log is broken is set aside, and the rest still count", async () => {
    const {
      context,
      database: { orm, tables },
      statistics,
      ids,
    } = await career();
    await orm.update(tables.moves).set({ seat: 7 }).where(eq(tables.moves.gameId, ids[0]));
    await orm.update(tables.moves).set({ dice: "1234" }).where(eq(tables.moves.gameId, ids[1]));
    await rebuildStatistics(context);
    expect((await statistics()).games).toBe(4);
  });

  test("a rebuild that is interrupted is finished by the servers", async () => {
    const { context, after, statistics } = await career();
    await expect(rebuildStatistics(context, () => expect.fail("Interrupted"))).rejects.toThrow("Interrupted");
    expect((await statistics()).games).toBe(1);
    await after(HOUR);
    expect((await statistics()).games).toBe(6);
  });
});

test("perfect play's mean in each category is the published one", () => {
  expect(
    Object.values(coaches("mini-dice").means)
      .map((mean) => mean.toFixed(2))
      .join(" "),
  ).toBe("1.73 4.68 7.78 10.79 13.68 16.73 23.87 20.38 23.84 29.76 35.76 23.50 17.14");
});

test("points lost to deadlines are named as such", async () => {
  const { context, user, game, rounds, after } = await createWorld();
  const ann = await user("Ann");
  const id = await game([ann], { deadlineDays: 1 });
  await after(DAY);
  await rounds(id, [ann], 12);
  await after(0);
  const { summary, cards } = accepted(await viewProfile(context, ann, "Ann", { page: 1 })).statistics!;
  expect(summary.costs.missing).toBeGreaterThan(0);
  expect(Object.values(summary.costs).reduce((a, b) => a + b)).toBeCloseTo(cards[0].cost, 9);
});

test("a trend is called only when it stands out from the noise", () => {
  expect(trendOf([30, 32, 31, 20, 22, 21])).toEqual({ is: "better", half: 3, before: 31, now: 21 });
  expect(trendOf([10, 50, 30, 5, 45, 25])).toMatchObject({ is: "steady" });
  expect(trendOf([30])).toBeUndefined();
});

test("of 600 dice, fair ones show each face 75 to 125 times", () => {
  expect(oddFaces({ faces: [75, 125, 100, 100, 100, 100] } as never)).toEqual([]);
  expect(oddFaces({ faces: [74, 126, 100, 100, 100, 100] } as never)).toEqual([1, 2]);
});

test("among three or more, a shared first place never loses rating, and a shared last never gains", async () => {
  const world = await createWorld();
  const players = await world.users("Ann", "Bob", "Cy", "Di");
  const changes = async (...cards: Record<string, string>[]) => {
    const id = await scriptedGame(world, players, cards);
    await world.after(HOUR);
    return (await viewGame(world.context, undefined, id))!.ratingChanges!.map((change) => Math.sign(change!));
  };
  for (let game = 0; game < 4; game++) await changes(CARD_OF_250, CARD_OF_200, CARD_OF_200, CARD_OF_160);
  expect((await changes(CARD_OF_250, CARD_OF_250, CARD_OF_250, CARD_OF_160))[0]).toBe(0);
  for (let game = 0; game < 8; game++) await changes(CARD_OF_250, CARD_OF_250, CARD_OF_250, CARD_OF_160);
  expect((await changes(CARD_OF_250, CARD_OF_160, CARD_OF_160, CARD_OF_160))[3]).toBe(0);
});

test("the second CSV has semicolons and decimal commas", async () => {
  const { context, ann } = await career();
  const lines = (await text(accepted(historyCsv(context, ann, "Ann", ";")))).split("\r\n");
  expect(lines[1]).toMatch(
    /^2027-01-11 12:00;UTC;Mini Dice;lost;2;160;yes;Deleted player;no;no;-?\d+,\d;100;883;-88;\w{20}$/,
  );
});

test("a personal best beats every earlier card, and a profile has the visitor's head-to-head", async () => {
  const { context, ann, zoe, ids, ...world } = await career();
  const better = await scriptedGame({ ...world, context }, [ann], [{ ...CARD_OF_250, chance: "66665" }]);
  const bests = await Promise.all(
    [ids[0], ids[4], better].map(async (id) => (await viewGame(context, ann, id))!.isPersonalBest),
  );
  expect(bests).toEqual([false, false, true]);
  expect(accepted(await viewProfile(context, zoe, "Ann", { page: 1 })).myRecord).toEqual({
    games: 4,
    ahead: 1,
    behind: 2,
  });
});
