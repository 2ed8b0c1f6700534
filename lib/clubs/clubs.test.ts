import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { foundClub } from "@/harness/demo-club";
import { accepted, createWorld } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import { isAdmitted } from "@/lib/accounts/admission";
import type { Viewer } from "@/lib/accounts/sessions";
import { isRefusal } from "@/lib/base/refusals";
import { DAY } from "@/lib/base/time";
import { dayAt } from "@/lib/core/game/day";
import { setBlocked } from "@/lib/moderation/blocks";
import { resign } from "@/lib/play/seat";
import { exportAccount } from "@/lib/workflows/export-account";
import { removeAccount } from "@/lib/workflows/remove-account";
import { createClub } from "./founding";
import { challenge } from "./games";
import {
  closeClub,
  handOverClub,
  joinClub,
  leaveClub,
  removeMember,
  renameClub,
  renewLink,
} from "./membership";
import { clubNameSchema } from "./name";
import { myClubs, viewClub, viewInvitation } from "./view";

const name = clubNameSchema.parse("Tuesday");

/** Ann's club, with Bob and Cy in it and Di outside. */
async function club() {
  const world = await createWorld();
  const [ann, bob, cy, di] = await world.users("Ann", "Bob", "Cy", "Di");
  const id = await foundClub(world.context, [ann]);
  for (const member of [bob, cy]) {
    world.clock.now++;
    accepted(await joinClub(world.context, member, id, {}));
  }
  const view = async (viewer: Viewer = ann) => (await viewClub(world.context, viewer, id))!;
  return { ...world, ann, bob, cy, di, id, view };
}

test("a name is tidied, must show, and has a limit", () => {
  const parsed = (typed: string) =>
    clubNameSchema.safeParse(typed).data ?? clubNameSchema.safeParse(typed).error?.issues[0].message;
  expect([" A,\t B/C\u202e\0 ", "\u200b\u3164 ", "🎲".repeat(50), "x".repeat(51)].map(parsed)).toEqual([
    "A, B/C",
    "club-name-missing",
    "🎲".repeat(50),
    "club-name-too-long",
  ]);
});

test("a club shows only to its members, and a guest needs a name for one", async () => {
  const { context, id, di, guest, view } = await club();
  const visitor = await guest();
  expect([await view(di), await view(visitor), await viewClub(context, undefined, id)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  for (const outcome of [
    await joinClub(context, visitor, id, {}),
    await createClub(context, visitor, { name }),
  ])
    expect(outcome).toMatchObject({ refused: "guest-name-missing" });
  expect(await challenge(context, di, id, { player: "Ann" })).toEqual({ refused: "not-in-club" });
});

test("only the owner renames, renews, removes, hands over and closes", async () => {
  const { context, id, ann, bob, view } = await club();
  for (const act of [renameClub, renewLink, removeMember, handOverClub, closeClub])
    expect(await act(context, bob, id, { name, player: "Cy" })).toEqual({ refused: "owner-only" });
  expect(await leaveClub(context, ann, id)).toEqual({ refused: "owner-cannot-leave" });
  expect(await handOverClub(context, ann, id, { player: "Di" })).toEqual({ refused: "no-such-member" });

  accepted(await handOverClub(context, ann, id, { player: "bob" }));
  accepted(await renameClub(context, bob, id, { name }));
  accepted(await leaveClub(context, ann, id));
  expect(await view(bob)).toMatchObject({ name: "Tuesday", isOwner: true, size: 2 });
  accepted(await closeClub(context, bob, id));
  expect(await myClubs(context, bob)).toEqual([]);
});

test("the address lets people in until the link is renewed, as removing somebody does", async () => {
  const { context, id, ann, bob, di, view } = await club();
  const { code } = await view();
  accepted(await removeMember(context, ann, id, { player: "Bob" }));
  for (const link of [{}, { code }]) {
    expect(await joinClub(context, bob, id, link)).toEqual({ refused: "club-link-dead" });
    expect(await viewInvitation(context, undefined, { clubId: id, ...link })).toBeUndefined();
  }
  const second = await view();
  accepted(await renewLink(context, ann, id));
  expect(await joinClub(context, di, id, second)).toEqual({ refused: "club-link-dead" });
  accepted(await joinClub(context, di, id, await view()));
});

test("a private server admits a newcomer by a club's current link", async () => {
  const { context, id, ann, view } = await club();
  const closed = { ...context, settings: { ...context.settings, SIGN_UPS: "invited" as const } };
  accepted(await renewLink(context, ann, id));
  expect(await isAdmitted(closed, undefined, { clubId: id })).toBe(false);
  expect(await isAdmitted(closed, undefined, { clubId: id, code: (await view()).code })).toBe(true);
});

test("a double tap does each thing once, and is refused nothing", async () => {
  const { context, ann, di } = await club();
  const twice = async <T>(submission: string, act: (again: typeof context) => Promise<T>) => {
    const outcomes = await Promise.all([act({ ...context, submission }), act({ ...context, submission })]);
    expect(outcomes[0]).toEqual(outcomes[1]);
    return accepted(outcomes[0]);
  };
  const { clubId } = accepted(await twice("create", (again) => createClub(again, di, { name })));
  await twice("join", (again) => joinClub(again, ann, clubId, {}));
  await twice("challenge", (again) => challenge(again, ann, clubId, { player: "Di" }));
  expect(await myClubs(context, di)).toMatchObject([{ size: 2 }]);
  await twice("hand over", (again) => handOverClub(again, di, clubId, { player: "Ann" }));
  await twice("leave", (again) => leaveClub(again, di, clubId));
  await twice("close", (again) => closeClub(again, ann, clubId));
});

test("of a crowd that joins at once through two servers, only 200 get in", async () => {
  const { context, database, otherProcess, id, ann, view } = await club();
  const crowd = Array.from({ length: 205 }, (_, number) => ({
    ...ann,
    id: `user${number}`,
    name: `User ${number}`,
  }));
  await database.orm
    .insert(database.tables.users)
    .values(crowd.map(({ id, name }) => ({ id, name, createdAt: 0 })));
  const servers = [context, await otherProcess()];
  const outcomes = await Promise.all(
    crowd.map((user, number) => joinClub(servers[number % 2], user, id, {})),
  );
  expect(outcomes.filter(isRefusal)).toEqual(Array(8).fill({ refused: "club-full" }));
  expect(await context.store.clubs.memberIds(id)).toHaveLength(200);
  expect(await view()).toMatchObject({ size: 200, members: { rows: { length: 10 }, hasMore: true } });
});

test("a block stops a challenge, and the owner's keeps somebody out like an old link", async () => {
  const { context, id, ann, bob, cy, di } = await club();
  await setBlocked(context, bob, { player: "Cy", isBlocked: true });
  await setBlocked(context, ann, { player: "Di", isBlocked: true });
  expect(await challenge(context, cy, id, { player: "Bob" })).toMatchObject({ refused: "cannot-invite" });
  expect(await joinClub(context, di, id, {})).toEqual({ refused: "club-link-dead" });
});

test("daily games count for today and for the month, and a private player's only to themselves", async () => {
  const { context, database, clock, game, ann, bob, cy, di, view } = await club();
  const today = dayAt(clock.now);
  // It is the 6th, so six days ago is last month.
  for (const [player, daysAgo, total] of [
    [ann, 0, 200],
    [ann, 1, 100],
    [ann, 5, 150],
    [ann, 6, 999],
    [bob, 0, 200],
    [bob, 2, null],
    [cy, 0, 300],
    [di, 0, 400],
  ] as const)
    await database.orm
      .insert(database.tables.dailyTries)
      .values({ userId: player.id, day: today - daysAgo, total, gameId: await game([player]) });
  await savePreferences(context, cy, { isPrivate: true });
  const table = async (viewer: Viewer, which: "today" | "month") =>
    (await view(viewer))[which].rows.map(
      ({ place, player, days, total }) => `${place} ${player.name} ${days} ${total}`,
    );

  expect(await table(ann, "today")).toEqual(["1 Ann 1 200", "1 Bob 1 200"]);
  expect(await table(cy, "month")).toEqual(["1 Ann 3 450", "2 Cy 1 300", "3 Bob 1 200"]);
  clock.now += 25 * DAY;
  expect([await table(ann, "today"), await table(ann, "month")]).toEqual([
    [],
    ["1 Ann 3 450", "2 Bob 1 200"],
  ]);
  clock.now += DAY;
  expect(await table(ann, "month")).toEqual([]);
});

test("a month goes by each member's best 15 days", async () => {
  const { database, clock, game, ann, view } = await club();
  clock.now += 14 * DAY;
  for (let daysAgo = 0; daysAgo < 20; daysAgo++)
    await database.orm.insert(database.tables.dailyTries).values({
      userId: ann.id,
      day: dayAt(clock.now) - daysAgo,
      total: daysAgo % 4 === 1 ? 100 : 200,
      gameId: await game([ann]),
    });
  expect((await view()).month.rows).toMatchObject([{ days: 15, total: 3000 }]);
});

test("the latest games are those between members, and a private player's show only to their table", async () => {
  const { context, after, game, id, ann, bob, cy, di, view } = await club();
  const played = async (...players: Viewer[]) => {
    const gameId = await game(players);
    accepted(await resign(context, players[0], gameId));
    await after(1);
    return gameId;
  };
  const latest = async (viewer: Viewer) => (await view(viewer)).games.map((shown) => shown.id);
  const [withDi, withBob] = [await played(ann, di), await played(ann, bob)];
  expect(await latest(cy)).toEqual([withBob]);
  accepted(await joinClub(context, di, id, {}));
  expect(await latest(cy)).toEqual([withBob, withDi]);
  await savePreferences(context, bob, { isPrivate: true });
  accepted(await leaveClub(context, di, id));
  expect([await latest(cy), await latest(ann)]).toEqual([[], [withBob]]);
});

test("a deleted owner's club goes to its longest-standing member, and closes with the last", async () => {
  const { context, id, ann, bob, cy, view } = await club();
  await removeAccount(context, ann.id);
  expect(await view(bob)).toMatchObject({ isOwner: true, size: 2 });
  expect(JSON.parse(await text(exportAccount(context, bob))).clubs.memberships).toMatchObject([
    { name: "The Kitchen Table", isOwner: true },
  ]);
  for (const { id: userId } of [cy, bob]) await removeAccount(context, userId);
  expect(await context.store.clubs.byId(id)).toBeUndefined();
});
