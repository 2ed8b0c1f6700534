import { eq } from "drizzle-orm";
import { expect, onTestFinished, test, vi } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, createWorld, type World } from "@/harness/unit/world";
import type { Context } from "@/lib/base/context";
import { job } from "@/lib/base/job";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { viewProfile } from "@/lib/stats/profile";
import { runDueJobs } from "./run-jobs";
import { catchUpWithRelease } from "./upgrade";

/** The same installation, in which one game cannot be read. */
function unableToLoad(context: Context, id: string): Context {
  const { games } = context.store;
  const load: typeof games.load = (asked) =>
    asked === id ? Promise.reject(new Error("Unreadable page")) : games.load(asked);
  return { ...context, store: { ...context.store, games: { ...games, load } } };
}

async function keepTicking({ clock }: World, context: Context, duration: number) {
  for (const end = clock.now + duration; clock.now < end; clock.now += 15 * MINUTE) await runDueJobs(context);
}

async function twoFinishedGames() {
  const world = await createWorld();
  const ann = await world.user("Ann");
  const ids = [await world.game([ann]), await world.game([ann])];
  for (const id of ids) {
    await world.rounds(id, [ann]);
    world.clock.now += SECOND;
  }
  const counted = async () =>
    accepted(await viewProfile(world.context, ann, "Ann", { page: 1 })).statistics?.games;
  return { ...world, ids, counted };
}

test("a game that cannot be counted holds up no other, is set aside in the sixth day, and counts when retried", async () => {
  const world = await twoFinishedGames();
  const { context, clock, ids, counted } = world;
  const faulty = unableToLoad(context, ids[0]);
  await runDueJobs(faulty);
  expect(await counted()).toBe(1);

  await keepTicking(world, faulty, 5 * DAY);
  expect(await context.store.jobs.failing()).toMatchObject([{ kind: "tally", setAsideAt: null }]);
  await keepTicking(world, faulty, 6 * HOUR);
  await world.after(DAY);
  expect(await counted()).toBe(1);
  expect(await context.store.jobs.failing()).toMatchObject([
    { kind: "tally", lastError: "Unreadable page", setAsideAt: expect.any(Number) },
  ]);

  expect(await context.store.jobs.retry(clock.now)).toBe(1);
  await runDueJobs(context);
  expect(await counted()).toBe(2);
  expect(await context.store.jobs.failing()).toEqual([]);
});

test("an alert that always fails keeps no other alert of its batch back", async () => {
  const { context, clock, mail, game, turn, ann, bob } = await createMailWorld();
  const [bad, good] = [await game([ann, bob]), await game([ann, bob])];
  for (const id of [bad, good]) await turn(id, ann);
  clock.now += MINUTE;
  await runDueJobs(unableToLoad(context, bad));
  expect(mail.inbox.map(({ text }) => text!.match(/(?<=games\/)\w+/g))).toEqual([[good]]);
});

test("a job that was set aside runs when it is asked for again", async () => {
  const { context, clock, database, mail, after } = await createMailWorld();
  const reset = job("reset-mail", { account: "Bob" }, clock.now);
  await database.orm.insert(database.tables.jobs).values({ ...reset, failures: 500, setAsideAt: 1 });
  await after(HOUR);
  expect(mail.inbox).toHaveLength(0);
  await context.store.jobs.add([reset, reset]);
  await after(0);
  expect(mail.inbox).toHaveLength(1);
});

test("a mail that is acknowledged after nine minutes keeps its lease, and is sent once", async () => {
  const { context, otherProcess, clock, mail } = await createMailWorld();
  const other = await otherProcess();
  let acknowledge = () => {};
  mail.acknowledged = new Promise((resolve) => (acknowledge = resolve));
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  await context.store.jobs.add([job("reset-mail", { account: "Bob" }, clock.now)]);
  const sending = runDueJobs(context);
  await vi.waitUntil(() => mail.inbox.length === 1, { timeout: 30_000 });

  for (let minute = 0; minute < 9; minute++) {
    clock.now += MINUTE;
    await vi.advanceTimersByTimeAsync(MINUTE);
  }
  await vi.waitUntil(
    async () => (await other.store.jobs.dueBatches("reset-mail", clock.now, 1)).length === 0,
    { timeout: 30_000 },
  );
  acknowledge();
  await sending;
  clock.now += HOUR;
  await runDueJobs(other);
  expect(mail.attempts).toBe(1);
});

test("an extension that arrives late does not shorten a lease", async () => {
  const { context, clock } = await createWorld();
  const { jobs } = context.store;
  const reset = job("reset-mail", { account: "Bob" }, clock.now);
  await jobs.add([reset]);
  const claim = { batch: reset.batch, lease: "held" };
  await jobs.claim(claim, clock.now, clock.now + MINUTE);
  for (const minutes of [3, 2]) await jobs.extend(claim, clock.now + minutes * MINUTE);
  const dueAfter = async (minutes: number) =>
    (await jobs.dueBatches("reset-mail", clock.now + minutes * MINUTE, 1)).length;
  expect([await dueAfter(2.5), await dueAfter(3.5)]).toEqual([0, 1]);
});

test("statistics of another version are rebuilt at start, and those without a version are of the first", async () => {
  const { context, database, after, counted } = await twoFinishedGames();
  const { orm, tables } = database;
  const start = async () => {
    await catchUpWithRelease(context);
    await after(0);
  };
  await after(0);
  await orm.delete(tables.summaries);
  await orm.delete(tables.marks).where(eq(tables.marks.name, "summary-version"));
  await start();
  expect(await counted()).toBe(0);

  await orm.insert(tables.marks).values({ name: "summary-version", value: 0 });
  await start();
  expect(await counted()).toBe(2);
  await orm.delete(tables.summaries);
  await start();
  expect(await counted()).toBe(0);
});
