import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { PASSWORD } from "@/harness/http-player";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { ADDRESS, createWorld } from "@/harness/unit/world";
import { changePassword } from "@/lib/accounts/account";
import { passOfPrivateLink, privateLink } from "@/lib/accounts/guests";
import { signUp } from "@/lib/accounts/sign-up";
import type { Outcome } from "@/lib/base/refusals";
import { DAY, HOUR } from "@/lib/base/time";
import { seatLink, takeSeatBack } from "@/lib/play/readmit";
import { resign } from "@/lib/play/seat";
import { say } from "@/lib/talk/talk";
import { viewGame } from "@/lib/game-views/game-view";
import { viewLeaderboard } from "@/lib/stats/leaderboard";
import { viewProfile } from "@/lib/stats/profile";
import { rebuildStatistics } from "@/lib/stats/tally";
import { wordHappening } from "@/lib/words/happening";
import { english } from "@/lib/words/words";
import { adoptGuest, sweepGuests } from "./guests";
import { deleteOwnAccount } from "./remove-account";

const CARD_OF_250 = { ...CARD_OF_200, yahtzee: "66666" };
const ACCOUNT = { password: PASSWORD, email: null, timeZone: "UTC" };

test("guests are marked and told apart, have no profile, and move no rating even after signing up", async () => {
  const world = await createWorld();
  const { context, user, guest, after } = world;
  const players = [await user("Ann"), await guest("Ann"), await guest("ann"), await guest()];
  const id = await scriptedGame(world, players, [CARD_OF_200, CARD_OF_250, CARD_OF_200, CARD_OF_200]);
  expect((await viewGame(context, undefined, id))!.seats.map(english.nameOf)).toEqual([
    "Ann",
    "Ann (guest)",
    "ann 2 (guest)",
    "Guest",
  ]);
  await after(0);
  expect(await viewLeaderboard(context, "mini-dice")).toMatchObject({
    ratings: [],
    allTime: [{ player: { name: "Ann" }, total: 200 }],
  });
  expect(await changePassword(context, players[1], { password: "", newPassword: PASSWORD }, ADDRESS)).toEqual(
    { refused: "accounts-only" },
  );

  expect(await signUp(context, { ...ACCOUNT, username: "Ann" }, ADDRESS, players[1])).toMatchObject({
    refused: "name-taken",
  });
  accepted(await signUp(context, { ...ACCOUNT, username: "Annie" }, ADDRESS, players[1]));
  await rebuildStatistics(context);
  expect(accepted(await viewProfile(context, undefined, "Annie", { page: 1 })).statistics).toMatchObject({
    games: 1,
    rating: undefined,
    summary: { best: 250 },
  });
});

test("signing in moves a guest's games, talk and statistics, which then equal a rebuild", async () => {
  const world = await createWorld();
  const { context, database, users, guest, game, turn, after, load } = world;
  const [[ann, bob], visitor] = [await users("Ann", "Bob"), await guest("Annie")];
  for (const [player, card] of [
    [ann, CARD_OF_250],
    [visitor, CARD_OF_250],
    [ann, CARD_OF_250],
    [visitor, { ...CARD_OF_200, chance: "11112" }],
    [ann, CARD_OF_250],
  ] as const) {
    await scriptedGame(world, [player, bob], [card, CARD_OF_200]);
    await after(HOUR);
  }
  const together = await scriptedGame(world, [ann, visitor], [CARD_OF_250, CARD_OF_200], { hints: true });
  const running = await game([visitor, bob]);
  await say(context, visitor, running, { text: "Hello" });
  await after(HOUR);

  await adoptGuest(context, visitor.id, ann.id);
  await turn(running, ann);
  expect(await viewGame(context, ann, running)).toMatchObject({
    isHost: true,
    isRated: false,
    talk: [{ player: { name: "Ann" } }],
  });
  expect((await load(together)).seats[1].keeper.userId).toBe(visitor.id);
  expect(accepted(await viewProfile(context, ann, "Ann", { page: 1 })).statistics).toMatchObject({
    games: 6,
    summary: { streak: 2, longestStreak: 3 },
    rivals: [{ name: "Bob", games: 5, ahead: 4 }, {}],
  });

  const { results, summaries, rivals, ratings, bests } = database.tables;
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? value.toFixed(6) : value);
  const dump = () =>
    Promise.all(
      [results, summaries, rivals, ratings, bests].map(async (table) =>
        (await database.orm.select().from(table)).map((row) => JSON.stringify(row, rounded)).sort(),
      ),
    );
  const moved = await dump();
  await rebuildStatistics(context);
  expect(moved).toEqual(await dump());
});

test("a private link works once, and the host's link hands over one seat, of which the table is told", async () => {
  const { context, users, guest, game, load } = await createWorld();
  const [[ann, bob], gran] = [await users("Ann", "Bob"), await guest("Gran")];
  const tokenOf = (path: Outcome<string>) => accepted(path).split("/").at(-1)!;
  const own = tokenOf(await privateLink(context, gran));
  expect(await passOfPrivateLink(context, own)).toMatchObject({ guestId: gran.id });
  for (const token of [own, "0".repeat(48)])
    expect(await passOfPrivateLink(context, token)).toEqual({ refused: "bad-link" });

  const [id, other] = [await game([ann, bob, gran]), await game([ann, gran])];
  expect([
    await seatLink(context, bob, id, { seat: 2 }),
    await seatLink(context, ann, id, { seat: 1 }),
  ]).toEqual([{ refused: "host-only" }, { refused: "no-such-seat" }]);
  const token = tokenOf(await seatLink(context, ann, id, { seat: 2 }));
  const back = await guest("Gran");
  expect([
    await takeSeatBack(context, back, other, { token }),
    await takeSeatBack(context, ann, id, { token }),
  ]).toEqual([{ refused: "bad-link" }, { refused: "already-seated" }]);
  accepted(await takeSeatBack(context, back, id, { token }));
  expect(await takeSeatBack(context, await guest("Late"), id, { token })).toEqual({ refused: "bad-link" });
  expect([(await load(id)).seats[2].keeper.userId, (await load(other)).seats[1].keeper.userId]).toEqual([
    back.id,
    gran.id,
  ]);
  expect((await viewGame(context, bob, id))!.told.map((told) => wordHappening(english, told))).toEqual([
    "Gran (guest) was let back into their seat, from another browser.",
  ]);
});

test("guests share the limit on sign-ups, those without a game are swept away, and any can delete their data", async () => {
  const { context, database, clock, user, guest, game } = await createWorld({ SIGN_UPS_PER_HOUR: "3" });
  const [, playing] = [await user("Ann"), await guest("Plays"), await guest("Idle")];
  await expect(guest("Fourth")).rejects.toThrow("too-many-sign-ups");
  await game([playing]);
  const names = async () =>
    (await database.orm.select().from(database.tables.users)).map(({ name }) => name).sort();
  await sweepGuests(context);
  expect(await names()).toEqual(["Ann", "Idle", "Plays"]);
  clock.now += DAY + 1;
  await sweepGuests(context);
  expect(await names()).toEqual(["Ann", "Plays"]);
  expect(await deleteOwnAccount(context, playing, { password: "" }, ADDRESS)).toEqual({
    refused: "delete-unconfirmed",
  });
  accepted(await deleteOwnAccount(context, playing, { password: "", isSure: true }, ADDRESS));
  expect(await names()).toEqual(["Ann", null]);
});

test("GUESTS=off takes none, and SIGN_UPS=invited only the first person and those with a game that is not over", async () => {
  await expect((await createWorld({ GUESTS: "Off" })).guest("Gran")).rejects.toThrow("guests-off");
  const { context, user, guest, game } = await createWorld({ SIGN_UPS: "invited" });
  const ann = await user("Ann");
  const [lobby, over] = [await game([ann], { players: 2 }), await game([ann])];
  await resign(context, ann, over);
  await expect(user("Bob")).rejects.toThrow("invited-only");
  for (const gameId of [undefined, over, "a".repeat(20)])
    await expect(guest("Gran", gameId)).rejects.toThrow("invited-only");
  await guest("Gran", lobby);
  accepted(await signUp(context, { ...ACCOUNT, username: "Bob", gameId: lobby }, ADDRESS));
});
