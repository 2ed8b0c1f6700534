import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { parseFields } from "@/app/_web/fields";
import { holidayForm } from "@/app/holiday/forms";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, createWorld } from "@/harness/unit/world";
import { viewerOf } from "@/lib/accounts/sessions";
import { endOfDay } from "@/lib/base/calendar";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { newGame, userSeat } from "@/lib/core/game/lobby";
import { exportAccount } from "@/lib/workflows/export-account";
import { adoptGuest } from "@/lib/workflows/guests";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { noteUptime } from "@/lib/workflows/uptime";
import { commit } from "./change";
import { originOfNewGame, type NewGameCommand, PLAIN_GAME } from "./create";
import { comeBack, goAway, viewHoliday } from "./holidays";
import { gamesAwaiting, myGames } from "@/lib/game-views/my-games";
import { goOnWithout, nudge } from "./seat";
import { viewGame } from "@/lib/game-views/game-view";

/** It is noon on 6 January 2027, and Ann's turn. */
async function annsTurn(choices: Partial<NewGameCommand> = { deadlineDays: 1 }) {
  const world = await createWorld();
  const { context, clock, after, load } = world;
  const [ann, bob] = await world.users("Ann", "Bob");
  const id = await world.game([ann, bob], choices);
  return {
    ...world,
    ann,
    bob,
    id,
    away: async (until: string, who = ann) => accepted(await goAway(context, who, { until })),
    fresh: async (who = ann) => (await viewerOf(context, who.sessionId))!,
    /** The next turn is missed at that moment, and no sooner. */
    async expectMissAt(moment: string, game = id) {
      const moves = (await load(game)).log.length;
      await after(Date.parse(`${moment}Z`) - 1 - clock.now);
      expect((await load(game)).log).toHaveLength(moves);
      await after(1);
      expect((await load(game)).log.slice(moves)).toMatchObject([{ missed: true }]);
    },
  };
}

test("a clock stops with what was left on it, and the others see until when", async () => {
  const { context, after, away, expectMissAt, bob, id } = await annsTurn();
  await after(20 * HOUR);
  await away("2027-01-10");
  const until = Date.UTC(2027, 0, 11);
  expect((await viewGame(context, bob, id))!.seats[0]).toMatchObject({
    awayUntil: until,
    dueAt: until + 4 * HOUR,
  });
  expect((await myGames(context, bob, 1)).open[0].away).toMatchObject([{ name: "Ann", until }]);
  await expectMissAt("2027-01-11T04:00");
});

test("pausing twice gains no time, and coming back early brings the deadline forward", async () => {
  const { context, after, away, expectMissAt, ann } = await annsTurn();
  for (let pause = 0; pause < 2; pause++) {
    await after(10 * HOUR);
    await away("2027-01-25");
    await after(3 * DAY);
    accepted(await comeBack(context, ann));
  }
  await expectMissAt("2027-01-13T12:00");
});

test("a turn that begins during the holiday, and a game that is made then, have their whole time afterwards", async () => {
  const { context, after, away, turn, expectMissAt, ann, bob, id } = await annsTurn();
  await away("2027-01-10", bob);
  await turn(id, ann);
  await after(HOUR);
  const made = newGame({
    ...PLAIN_GAME,
    ...accepted(await originOfNewGame(context, ann)),
    kind: "fixed",
    size: 2,
    deadlineDays: 3,
    starter: 0,
    seats: [userSeat(bob), userSeat(ann)],
  });
  await commit(context, undefined, { after: made });
  await expectMissAt("2027-01-12T00:00");
  await expectMissAt("2027-01-14T00:00", made.id);
});

test("moving ends the holiday in that game alone, with the time that was left", async () => {
  const { context, after, away, fresh, game, move, expectMissAt, ann, bob, id } = await annsTurn();
  const other = await game([ann, bob], { deadlineDays: 1 });
  await after(20 * HOUR);
  await away("2027-01-20");
  await after(2 * DAY);
  accepted(await move(id, ann));
  expect((await viewGame(context, bob, id))!.seats[0].awayUntil).toBeUndefined();
  expect(await gamesAwaiting(context, await fresh())).toEqual([id, other]);
  await expectMissAt("2027-01-09T12:00");
  expect((await viewGame(context, ann, other))!.me!.dueAt).toBe(Date.UTC(2027, 0, 21, 4));
});

test("a later holiday stops a game again in which the player had moved", async () => {
  const { context, after, away, move, expectMissAt, ann, id } = await annsTurn();
  await away("2027-01-20");
  await after(DAY);
  await move(id, ann);
  await after(HOUR);
  await comeBack(context, ann);
  await after(HOUR);
  await away("2027-01-09");
  await expectMissAt("2027-01-10T22:00");
});

test("a deadline that has passed is not rescued, and missing it does not end the holiday", async () => {
  const { context, clock, away, load, ann, id } = await annsTurn();
  clock.now += DAY;
  await away("2027-01-10");
  await runDueJobs(context);
  expect((await load(id)).log).toMatchObject([{ missed: true }]);
  expect((await viewGame(context, ann, id))!.me!.awayUntil).toBe(Date.UTC(2027, 0, 11));
});

test.each([
  ["within the holiday", 24, 48, "2027-01-11T04:00"],
  ["across its end", 24, 100, "2027-01-11T16:00"],
])("downtime %s gives back only what the clock lost", async (_, up, back, due) => {
  const { context, clock, after, away, expectMissAt } = await annsTurn();
  await after(20 * HOUR);
  await away("2027-01-10");
  await after(up * HOUR);
  await noteUptime(context);
  clock.now += (back - up) * HOUR;
  await noteUptime(context);
  await expectMissAt(due);
});

test("a turn that began during the holiday gains nothing from downtime in it", async () => {
  const { context, clock, away, turn, expectMissAt, ann, bob, id } = await annsTurn();
  await away("2027-01-10", bob);
  await turn(id, ann);
  await noteUptime(context);
  clock.now += 6 * DAY;
  await noteUptime(context);
  await expectMissAt("2027-01-13T12:00");
});

test("nobody is nudged or left behind during a holiday, which does not count as idleness", async () => {
  const { context, clock, away, bob, id } = await annsTurn({});
  clock.now += 6 * DAY;
  await away("2027-01-31");
  clock.now = Date.UTC(2027, 0, 31, 23);
  expect(await nudge(context, bob, id)).toEqual({ refused: "nobody-to-nudge" });
  expect(await goOnWithout(context, bob, id, { seat: 0 })).toEqual({ refused: "on-holiday" });
  clock.now = Date.UTC(2027, 1, 2) - 1;
  expect(await goOnWithout(context, bob, id, { seat: 0 })).toEqual({ refused: "not-absent" });
  clock.now += 1;
  accepted(await goOnWithout(context, bob, id, { seat: 0 }));
});

test("a year has 30 days, an early return keeps the days not begun, and the next year has 30 more", async () => {
  const { context, clock, away, fresh, ann } = await annsTurn();
  const shown = async () => viewHoliday(context, await fresh());
  expect(await shown()).toMatchObject({ daysLeft: 30, dates: { first: "2027-01-06", last: "2027-02-04" } });
  expect(await goAway(context, ann, { until: "2027-02-05" })).toMatchObject({ refused: "holiday-too-long" });
  expect(await goAway(context, ann, { until: "2027-01-05" })).toMatchObject({ refused: "holiday-past" });
  await away("2027-02-04");
  expect(await shown()).toMatchObject({ daysLeft: 0, away: { date: "2027-02-04" } });
  clock.now += 2 * DAY + MINUTE;
  await comeBack(context, ann);
  expect(await shown()).toMatchObject({ daysLeft: 27, away: undefined });
  await away("2027-01-09");
  await away("2027-02-03");
  clock.now = Date.UTC(2027, 11, 31);
  expect(await goAway(context, ann, { until: "2027-12-31" })).toEqual({ refused: "holiday-used-up" });
  clock.now += DAY;
  expect(await shown()).toMatchObject({ year: 2028, daysLeft: 30 });
  expect(JSON.parse(await text(exportAccount(context, await fresh()))).holidays).toHaveLength(2);
});

test.each([
  ["Pacific/Kiritimati", "2027-01-10", "2027-01-10T10:00Z"],
  ["Pacific/Pago_Pago", "2027-01-10", "2027-01-11T11:00Z"],
  ["Asia/Kathmandu", "2027-01-10", "2027-01-10T18:15Z"],
  ["Europe/Berlin", "2027-03-28", "2027-03-28T22:00Z"],
])("in %s, %s is over at %s", (zone, date, end) => {
  expect(endOfDay(zone, date)).toBe(Date.parse(end));
});

test("the date is the player's own, however it is typed", async () => {
  const { context, user } = await createWorld();
  const kai = await user("Kai", { timeZone: "Pacific/Kiritimati" });
  expect(await goAway(context, kai, { until: "2027-01-06" })).toMatchObject({ refused: "holiday-past" });
  expect(parseFields(holidayForm, { until: " ٢٠٢٧/1/9 " })).toEqual({ until: "2027-01-09" });
  expect(parseFields(holidayForm, { until: "2027-02-30" })).toMatchObject({ refused: "bad-date" });
});

test("alerts rest, and the turns that wait are mailed once on return", async () => {
  const { context, mail, after, game, turn, ann, bob } = await createMailWorld();
  const id = await game([ann, bob], { deadlineDays: 3 });
  await goAway(context, bob, { until: "2027-01-08" });
  await turn(id, ann);
  await goAway(context, bob, { until: "2027-01-16" });
  await game([ann], { invitees: ["Bob"] });
  for (let day = 0; day < 10; day++) await after(DAY);
  expect(mail.inbox).toEqual([]);
  await after(12 * HOUR);
  await after(MINUTE);
  expect(mail.inbox).toMatchObject([{ text: expect.stringMatching(/Your turn[^]*You have 3 days left/) }]);
  expect(mail.inbox[0].text).toContain("invites you");
});

test("a deadline job that loaded the game before the holiday was stored decides again", async () => {
  const { context, otherProcess, clock, load, ann, id } = await annsTurn();
  const [other, justBefore] = [await otherProcess(), clock.now + DAY - 1];
  clock.now += DAY;
  const games = {
    ...other.store.games,
    commit: async (...change: Parameters<typeof other.store.games.commit>) => {
      await goAway({ ...context, now: () => justBefore }, ann, { until: "2027-01-10" });
      return other.store.games.commit(...change);
    },
  };
  await runDueJobs({ ...other, store: { ...other.store, games } }, ["deadline"]);
  expect((await load(id)).log).toEqual([]);
});

test("a move and two taps on two servers make one holiday, and lose no move", async () => {
  const { context, otherProcess, fresh, load, move, ann, id } = await annsTurn();
  const servers = [context, await otherProcess()];
  const outcomes = await Promise.all([
    move(id, ann),
    ...servers.map((one) => goAway(one, ann, { until: "2027-01-10" })),
  ]);
  expect(outcomes).toEqual([{ gameId: id }, null, null]);
  expect([(await load(id)).log.length, (await fresh()).holidays!.length]).toEqual([1, 1]);
});

test("a guest who signs in to an older account keeps what was left on the clock", async () => {
  const { context, after, away, game, guest, user, expectMissAt, bob } = await annsTurn({});
  const gus = await guest("Gus");
  const id = await game([gus, bob], { deadlineDays: 1 });
  await after(20 * HOUR);
  await away("2027-01-20", gus);
  await after(5 * DAY);
  await adoptGuest(context, gus.id, (await user("Gustav")).id);
  await expectMissAt("2027-01-12T12:00", id);
});
