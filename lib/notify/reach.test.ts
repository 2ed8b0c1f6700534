import { expect, test } from "vitest";
import { createWorld } from "@/harness/unit/world";
import { setBlocked } from "@/lib/moderation/blocks";
import { nudge, setMuted } from "@/lib/play/seat";
import { subscribe } from "./push-subscriptions";
import { isOutOfReach } from "./reach";

const DEVICE = { endpoint: "https://fcm.googleapis.com/device", p256dh: "key", auth: "secret" };

async function table() {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const id = await world.game([ann, bob]);
  return {
    ...world,
    ann,
    bob,
    cy,
    id,
    isAnnOutOfReach: (asker = bob) => isOutOfReach(world.context, asker, id, 0),
  };
}

test("a player is out of reach without alerts, and again once they mute the game", async () => {
  const { context, ann, id, isAnnOutOfReach } = await table();
  expect(await isAnnOutOfReach()).toBe(true);
  await subscribe(context, ann, DEVICE);
  expect(await isAnnOutOfReach()).toBe(false);
  await setMuted(context, ann, id, { muted: true });
  expect(await isAnnOutOfReach()).toBe(true);
});

test("the answer tells a stranger nothing, and does not give a block away", async () => {
  const { context, ann, cy, isAnnOutOfReach } = await table();
  expect(await isAnnOutOfReach(cy)).toBe(false);
  await subscribe(context, ann, DEVICE);
  expect(await setBlocked(context, ann, { player: "Bob", isBlocked: true })).toBeNull();
  expect(await isAnnOutOfReach()).toBe(false);
});

test("a nudge from a face goes to that player alone", async () => {
  const { context, game, load, ann, bob, cy } = await table();
  const id = await game([ann, bob, cy], { pace: "own-pace" });
  await nudge(context, ann, id, { seat: 2 });
  expect((await load(id)).seats.map(({ nudgedAt }) => nudgedAt !== null)).toEqual([false, false, true]);
});
