import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { drive } from "@/harness/drive";
import { accepted, createWorld } from "@/harness/unit/world";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { recordSchema } from "@/lib/core/fairness/record";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { playToday, practise } from "@/lib/daily/play";
import { viewDay } from "@/lib/daily/view";
import { hintFor } from "@/lib/game-views/coaching";
import { gameRecord } from "@/lib/game-views/record";
import { rematch } from "@/lib/play/rematch";
import { reviewGame } from "@/lib/game-views/review";
import { resign } from "@/lib/play/seat";
import { viewGame } from "@/lib/game-views/game-view";
import { historyCsv } from "@/lib/stats/history-csv";
import { viewLeaderboard } from "@/lib/stats/leaderboard";
import { viewProfile } from "@/lib/stats/profile";
import { exportAccount } from "./export-account";
import { adoptGuest } from "./guests";
import { removeAccount } from "./remove-account";

// The world begins at noon UTC on 6 January 2027, which is day 371.
async function dailyWorld() {
  const world = await createWorld();
  const start = async (viewer, context = world.context) => accepted(await playToday(context, viewer)).gameId;
  const finish = async (viewer, level = "steady") => {
    const id = await start(viewer);
    await drive(world.context, id, [viewer], () => level);
    return id;
  };
  return { ...world, start, finish };
}

test("players on either side of the date line get one game and the same dice", async () => {
  const { context, user, finish, load } = await dailyWorld();
  const east = await user("East", { timeZone: "Pacific/Kiritimati" });
  const west = await user("West", { timeZone: "Pacific/Pago_Pago" });
  const [one, other] = [await load(await finish(east)), await load(await finish(west))];
  expect([one.day, other.day]).toEqual([371, 371]);
  expect(other.log).toEqual(one.log);
  expect((await viewDay(context, west)).leaders.map(({ place }) => place)).toEqual([1, 1]);
});

test("two servers make one secret, and one try for a player who taps on both", async () => {
  const { context, users, otherProcess, start, load } = await dailyWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const other = await otherProcess();
  const ids = await Promise.all([start(ann), start(bob, other), start(ann, other)]);
  expect(ids[2]).toBe(ids[0]);
  expect((await load(ids[1])).secret).toBe((await load(ids[0])).secret);
  expect(await context.store.lists.ids(ann.id, "all")).toEqual([ids[0]]);
});

test("there is one try, without hints, also after giving up", async () => {
  const { context, user, start, move } = await dailyWorld();
  const ann = await user("Ann");
  const id = await start(ann);
  await move(id, ann);
  expect(await hintFor(context, ann, id)).toEqual({ refused: "hints-off" });
  accepted(await resign(context, ann, id));
  expect(await start(ann)).toBe(id);
  expect(await rematch(context, ann, id, { phrase: "" })).toEqual({ refused: "one-try" });
  expect(await practise(context, ann, { day: 371 })).toEqual({ refused: "no-practice" });
  expect(await viewDay(context, ann)).toMatchObject({
    players: 0,
    streak: 0,
    own: { isOver: true, total: null },
  });
});

test("nothing shows another's dice until my own try is over, nor the secret until the day closes", async () => {
  const { context, users, start, finish, load, after } = await dailyWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await finish(ann);
  const { secret } = await load(id);
  const shownTo = (viewer) =>
    Promise.all([viewGame, gameRecord, reviewGame].map((show) => show(context, viewer, id)));
  const sealed = Array(3).fill({ refused: "daily-sealed" });

  expect(await shownTo(bob)).toEqual(sealed);
  await start(bob);
  expect(await shownTo(bob)).toEqual(sealed);
  const before = await viewDay(context, bob);
  expect([before.afterwards, before.leaders[0].gameId]).toEqual([undefined, undefined]);

  await finish(bob);
  let exported = "";
  for await (const piece of exportAccount(context, ann)) exported += piece;
  const shown =
    JSON.stringify([await shownTo(bob), await shownTo(ann), await viewDay(context, ann)]) + exported;
  expect(shown).not.toContain("refused");
  expect(shown).not.toContain(secret);
  expect(verifyRecord(await gameRecord(context, ann, id)).problem).toEqual({ is: "day-open" });

  await after(13 * HOUR - 1);
  expect(await shownTo(undefined)).toEqual(sealed);
  expect((await viewDay(context, ann, 371)).secret).toBeUndefined();
  await after(1);
  const record = recordSchema.parse(await gameRecord(context, undefined, id));
  expect(record).toMatchObject({ day: 371, fairness: { scheme: "mini-dice/daily/1", secret } });
  expect(verifyRecord(record).problem).toBeUndefined();
  expect((await viewDay(context, undefined, 371)).secret).toBe(secret);
});

test("a game that the turn of the day finds under way has an hour, and then ends by itself", async () => {
  const { context, clock, users, start, rounds, move, load, after } = await dailyWorld();
  const [ann, bob] = await users("Ann", "Bob");
  await after(11 * HOUR + 55 * MINUTE);
  const [quick, slow] = [await start(ann), await start(bob)];
  await rounds(quick, [ann], 6);
  await rounds(slow, [bob], 6);
  await after(30 * MINUTE);
  expect(await viewDay(context, ann)).toMatchObject({ day: 372, own: undefined, unfinishedId: quick });
  await rounds(quick, [ann], 7);
  expect((await load(await start(ann))).secret).not.toBe((await load(quick)).secret);

  clock.now += 35 * MINUTE;
  expect(await move(slow, bob)).toEqual({ refused: "daily-closed" });
  await after(0);
  expect(verifyRecord(await gameRecord(context, bob, slow)).problem).toBeUndefined();
  expect(await viewDay(context, ann, 371)).toMatchObject({ players: 1, streak: 1, isClosed: true });
  expect(await context.store.lists.ids(bob.id, "open")).toEqual([]);
});

test("afterwards: places, the spread, and the coach on the same dice", async () => {
  const { context, users, finish } = await dailyWorld();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  await finish(ann, "perfect");
  await finish(bob, "beginner");
  await finish(cy, "beginner");
  const [anns, bobs] = [await viewDay(context, ann), await viewDay(context, bob)];
  expect(anns.afterwards.result).toMatchObject({
    total: anns.afterwards.coachTotal,
    place: 1,
    parting: undefined,
  });
  expect(bobs.afterwards.result).toMatchObject({ place: 2, parting: { isByPlace: false } });
  expect(bobs.leaders.map(({ player, place }) => `${place} ${player.name}`).toSorted()).toEqual([
    "1 Ann",
    "2 Bob",
    "2 Cy",
  ]);
  expect(bobs.afterwards.spread).toMatchObject([{ players: 3 }]);
  expect(bobs.afterwards.spread[0].least).toBeLessThanOrEqual(bobs.afterwards.result.total);
  expect(bobs.afterwards.spread[0].most).toBeGreaterThanOrEqual(anns.afterwards.result.total);
});

test("a streak counts finished days in a row, and lapses when a day closes unplayed", async () => {
  const { context, user, finish, after } = await dailyWorld();
  const ann = await user("Ann");
  const streaks = [];
  for (const plays of [true, false, true, true, false, false]) {
    if (plays) await finish(ann, "beginner");
    streaks.push((await viewDay(context, ann)).streak);
    await after(DAY);
  }
  expect(streaks).toEqual([1, 1, 1, 2, 2, 0]);
  expect((await viewDay(context, ann)).earlier.map(({ day, total }) => [day, total !== null])).toEqual([
    [376, false],
    [375, false],
    [374, true],
    [373, true],
    [372, false],
    [371, true],
    [370, false],
  ]);
  expect(await viewDay(context, ann, 378)).toBeUndefined();
});

test("a past day that nobody played can be practised, with the same dice for all", async () => {
  const { context, users, load } = await dailyWorld();
  const [ann, bob] = await users("Ann", "Bob");
  expect(await viewDay(context, ann, 2)).toMatchObject({ isClosed: true, players: 0, earlier: [{ day: 1 }] });
  const secretFor = async (viewer) =>
    (await load(accepted(await practise(context, viewer, { day: 2 })).gameId)).secret;
  expect([await secretFor(ann), await secretFor(bob)]).toEqual(
    Array(2).fill((await viewDay(context, ann, 2)).secret),
  );
  expect(await practise(context, ann, { day: 372 })).toEqual({ refused: "no-practice" });
  expect(await context.store.daily.secretOf(372)).toBeUndefined();
});

test("a profile counts daily games apart, and they have a CSV file of their own", async () => {
  const { context, users, finish } = await dailyWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await finish(ann);
  expect(accepted(await viewProfile(context, bob, "Ann", { page: 1 })).statistics).toMatchObject({
    games: 0,
    daily: { count: 1, last: 371 },
  });
  expect(await text(accepted(historyCsv(context, ann, "Ann", ",", "daily")))).toMatch(
    new RegExp(`Finished,Time zone,Day,Score,Game\r\n2027-01-06 12:00,UTC,371,\\d+,${id}\r\n$`),
  );
  expect(await text(accepted(historyCsv(context, ann, "Ann")))).toMatch(
    /,Game,Daily games are in a file of their own: see your profile\r\n$/,
  );
  expect(historyCsv(context, bob, "Ann", ",", "daily")).toEqual({ refused: "not-yours" });
});

test("neither the daily game nor practice on its dice is counted anywhere", async () => {
  const { context, user, finish, load, after } = await dailyWorld();
  const ann = await user("Ann");
  const daily = await finish(ann);
  await after(DAY);
  const { gameId } = accepted(await practise(context, ann, { day: 371 }));
  await drive(context, gameId, [ann], () => "steady");
  await after(0);
  expect((await load(gameId)).log).toEqual((await load(daily)).log);
  expect((await viewDay(context, ann, 371)).players).toBe(1);
  expect(await viewLeaderboard(context, "mini-dice")).toEqual({ ratings: [], thisWeek: [], allTime: [] });
});

test("a guest's tries follow them into an account, except for a day that it has played", async () => {
  const { context, user, guest, finish, after } = await dailyWorld();
  const [ann, visitor] = [await user("Ann"), await guest("Annie")];
  const first = await finish(visitor);
  await after(DAY);
  await finish(visitor);
  const own = await finish(ann);
  await adoptGuest(context, visitor.id, ann.id);
  expect((await viewDay(context, ann, 371)).own.gameId).toBe(first);
  expect(await viewDay(context, ann)).toMatchObject({ own: { gameId: own }, streak: 2 });
});

test("private and deleted players keep their places, but are not named", async () => {
  const { context, users, finish } = await dailyWorld();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  await finish(ann, "perfect");
  await finish(bob, "perfect");
  await finish(cy, "beginner");
  await context.store.users.setPreferences(ann.id, { isPrivate: true });
  await removeAccount(context, bob.id);
  expect(await viewDay(context, cy)).toMatchObject({ players: 3, leaders: [{ place: 3, isMe: true }] });
});

test("a guest who has given no name has a place, but is not listed", async () => {
  const { context, guest, user, finish } = await dailyWorld();
  const nameless = await guest();
  await finish(nameless, "perfect");
  await finish(await user("Ann"), "beginner");
  expect(await viewDay(context, nameless)).toMatchObject({
    players: 2,
    leaders: [{ player: { name: "Ann" }, place: 2 }],
    afterwards: { result: { place: 1, betterThan: 1 } },
  });
});
