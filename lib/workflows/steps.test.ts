import { expect, test } from "vitest";
import { createWorld } from "@/harness/unit/world";
import { DAY } from "@/lib/base/time";
import { sweepGuests } from "./guests";
import { removeAccount } from "./remove-account";

/** What `look` sees at each turn of the event loop while the work goes on. */
async function seenDuring(work: Promise<unknown>, look: () => Promise<number>) {
  const seen = new Set<number>();
  let isDone = false;
  void work.finally(() => (isDone = true));
  while (!isDone) {
    seen.add(await look());
    await new Promise(setImmediate);
  }
  return seen;
}

test("others are served between the games of an account that is being deleted", async () => {
  const { context, users, game } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  for (let count = 0; count < 100; count++) await game([ann, bob]);
  const left = async () => (await context.store.lists.ids(ann.id, "open")).length;
  const seen = await seenDuring(removeAccount(context, ann.id), left);
  expect([[...seen].some((count) => count > 0 && count < 100), await left()]).toEqual([true, 0]);
});

test("bots do not play on for an account that is deleted", async () => {
  const { context, user, game, load } = await createWorld();
  const ann = await user("Ann");
  const id = await game([ann], { bots: 7, level: "champion" });
  await removeAccount(context, ann.id);
  expect(await load(id)).toMatchObject({ status: "cancelled", log: [] });
});

test("others are served while idle guests are swept away", async () => {
  const { context, clock, guest } = await createWorld();
  for (let count = 0; count < 50; count++) await guest();
  clock.now += 2 * DAY;
  const left = async () => (await context.store.guests.withoutGames(clock.now)).length;
  const seen = await seenDuring(sweepGuests(context), left);
  expect([[...seen].some((count) => count > 0 && count < 50), await left()]).toEqual([true, 0]);
});
