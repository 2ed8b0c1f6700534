import { expect, test } from "vitest";
import { beginLeague } from "@/harness/demo-club";
import { fillPad, seatClub } from "@/harness/demo-family";
import { createFamily } from "@/harness/unit/family";
import { accepted, ADDRESS, createWorld } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import { DAY, HOUR, SECOND } from "@/lib/base/time";
import { text } from "node:stream/consumers";
import { isRated } from "@/lib/core/game/result";
import { readDice } from "@/lib/core/rules/dice";
import { viewGame } from "@/lib/game-views/game-view";
import { setBlocked } from "@/lib/moderation/blocks";
import { report, reportables } from "@/lib/moderation/reports";
import { notificationOf } from "@/lib/notify/alert";
import { goAway } from "@/lib/play/holidays";
import { closeTable, joinGame } from "@/lib/play/lobby";
import { resign } from "@/lib/play/seat";
import { rematch } from "@/lib/play/rematch";
import { writeOnPad } from "@/lib/play/turn";
import { wordNotice } from "@/lib/words/club";
import { english } from "@/lib/words/words";
import { exportAccount } from "@/lib/workflows/export-account";
import { adoptGuest, sweepGuests } from "@/lib/workflows/guests";
import { removeAccount } from "@/lib/workflows/remove-account";
import { clubAtResult } from "./at-result";
import { foundClubOn } from "./founding";
import { startClubGame, startClubPad } from "./games";
import { leaveLeague, openLeague } from "./leagues";
import { closeClub, handOverClub, joinClub, leaveClub, renewLink, setTerms } from "./membership";
import { clubNameSchema } from "./name";
import { noticesOf } from "./news";
import { readClubTalk, sayInClub } from "./talk";
import { currentTally, rebuildTallies } from "./tally";
import { viewClub } from "./view";

const name = clubNameSchema.parse("Ours");

test("a club's game starts at once by its terms, and waits for every kept seat", async () => {
  const { context, load, rounds, ann, bob, cy, di, clubId, handle, view } = await createFamily();
  accepted(await setTerms(context, ann, clubId, { rules: "classic", pace: "in-turn", deadlineDays: 3 }));
  const { gameId } = accepted(await startClubGame(context, bob, clubId, { members: [ann, cy].map(handle) }));
  expect(await load(gameId)).toMatchObject({
    status: "playing",
    rules: "classic",
    pace: "in-turn",
    deadlineDays: 3,
  });
  expect(
    await Promise.all([bob, cy, di].map(async (member) => (await view(member)).running[0].mine)),
  ).toEqual(["turn", "seat", "seat"]);
  accepted(await joinGame(context, ann, gameId, { phrase: "" }));
  await rounds(gameId, [bob, ann], 1);
  expect((await view()).running).toMatchObject([{ toMove: [], expected: [{ name: "Cy" }] }]);
});

test("the club's page knows who is on holiday", async () => {
  const { context, bob, view } = await createFamily();
  accepted(await goAway(context, bob, { until: "2027-01-08" }));
  expect((await view()).members.rows.map(({ isOnHoliday }) => isOnHoliday)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test("only members start a club's games, and only with members", async () => {
  const { context, guest, ann, clubId, handle } = await createFamily();
  const stranger = await guest("Gus");
  for (const start of [startClubGame, startClubPad]) {
    expect(await start(context, stranger, clubId, { members: [], visitors: [] })).toEqual({
      refused: "not-in-club",
    });
    expect(await start(context, ann, clubId, { members: [handle(stranger)], visitors: [] })).toEqual({
      refused: "no-such-member",
    });
  }
});

test("the tally counts games by link and on the pad once, however often it is asked, and a rebuild gives the same", async () => {
  const { context, otherProcess, after, ann, bob, cy, clubId, won, wonOnPad, wins, view } =
    await createFamily();
  await won(bob, ann);
  await after(1);
  await wonOnPad(bob, cy);
  await won(ann, cy);
  await Promise.all([context, await otherProcess(), context].map((one) => currentTally(one, clubId)));
  await after(1);
  const before = (await view()).tally;
  expect(await wins()).toBe("Bob 2, Ann 1, Cy 0");
  expect(before).toMatchObject({
    games: 3,
    best: { player: { name: "Bob" }, value: 109 },
    run: { player: { name: "Bob" }, value: 2 },
  });
  expect((await context.store.clubTallies.load(clubId))?.tally?.games).toBe(3);
  await rebuildTallies(context);
  expect((await view()).tally).toEqual(before);
});

test("a game that ends by a slower clock than the last one's is counted too", async () => {
  const { clock, ann, bob, won, wins } = await createFamily();
  await won(ann, bob);
  expect(await wins()).toBe("Ann 1, Bob 0");
  clock.now -= SECOND;
  await won(bob, ann);
  expect(await wins()).toBe("Ann 1, Bob 1");
});

test("the tally follows a corrected pad", async () => {
  const { context, clock, load, ann, bob, cy, wonOnPad, wins, view } = await createFamily();
  const gameId = await wonOnPad(bob, cy);
  expect(await wins()).toBe("Bob 1, Cy 0");
  clock.now += HOUR;
  for (let undone = 0; undone < 52; undone++)
    accepted(
      await writeOnPad(context, ann, gameId, { type: "undo", moveCount: (await load(gameId)).log.length }),
    );
  expect(await view()).toMatchObject({ tally: { games: 0 }, games: [] });
  await fillPad(context, gameId, (seat) => readDice(seat === 0 ? "11224" : "66655"));
  expect(await wins()).toBe("Cy 1, Bob 0");
});

test("this month's wins leave the earlier ones out", async () => {
  const { clock, ann, bob, won, wins } = await createFamily();
  await won(ann, bob);
  clock.now += 30 * DAY;
  await won(bob, ann);
  expect(await wins(ann, { isMonth: true })).toBe("Bob 1, Ann 0");
});

test("the latest result says what it has changed, and an older one does not", async () => {
  const { context, ann, bob, cy, won, wonOnPad } = await createFamily();
  const [first, second] = [await won(bob, ann), await wonOnPad(bob, cy)];
  const shown = async (id: string) => clubAtResult(context, ann, accepted(await viewGame(context, ann, id)));
  expect(await shown(second)).toMatchObject({
    tally: {
      wins: { rows: [{ hasJustWon: true }, { hasJustWon: false }, {}] },
      best: { isNew: true },
      run: { isNew: true },
    },
  });
  expect(await shown(first)).toMatchObject({
    tally: { wins: { rows: [{ hasJustWon: false }, {}, {}] }, best: { isNew: false }, run: { isNew: false } },
  });
});

test("a private member is in nobody else's tally", async () => {
  const { context, user, ann, clubId, won, wins } = await createFamily();
  const eve = await user("Eve");
  accepted(await joinClub(context, eve, clubId, {}));
  await savePreferences(context, eve, { isPrivate: true });
  await won(eve, ann);
  expect([await wins(), await wins(eve)]).toEqual(["Ann 0", "Eve 1, Ann 0"]);
});

test("one press makes a club of a game: the others are asked, and it counts with its rematches", async () => {
  const { context, clock, guest, game } = await createWorld();
  const [ann, bob, cy] = [await guest("Ann"), await guest("Bob"), await guest("Cy")];
  const first = await game([ann, bob], { rules: "yatzy" });
  accepted(await resign(context, ann, first));
  const { gameId: second } = accepted(await rematch(context, bob, first, { phrase: "" }));
  accepted(await rematch(context, ann, first, { phrase: "" }));
  expect(await foundClubOn(context, cy, first, { name })).toEqual({ refused: "not-seated" });
  const founded = await Promise.all([ann, ann].map((one) => foundClubOn(context, one, first, { name })));
  const { clubId } = accepted(founded[0]);
  expect(founded[1]).toEqual({ clubId });
  expect(await noticesOf(context, bob.id)).toMatchObject([
    { kind: "invited", club: "Ours", players: [{ name: "Ann" }] },
  ]);

  expect(await viewClub(context, ann, clubId)).toMatchObject({
    invited: [{ name: "Bob" }],
    tally: { wins: { rows: [{ wins: 1 }, { wins: 0 }] } },
  });
  accepted(await renewLink(context, ann, clubId));
  accepted(await joinClub(context, bob, clubId, {}));
  accepted(await closeTable(context, bob, second));
  clock.now++;
  accepted(await resign(context, ann, second));
  const { gameId: third } = accepted(await rematch(context, ann, second, { phrase: "" }));
  expect(await viewClub(context, bob, clubId)).toMatchObject({
    rules: "yatzy",
    notices: [],
    running: [{ id: third }],
    tally: { wins: { rows: [{ player: { name: "Bob" }, wins: 2 }, { wins: 0 }] } },
  });
});

test("a visitor at a club's table is not led to the club", async () => {
  const { context, guest, ann, clubId } = await createFamily();
  const [gameId, visitor] = [await seatClub(context, clubId, [ann]), await guest("Gus")];
  accepted(await joinGame(context, visitor, gameId, { phrase: "" }));
  accepted(await closeTable(context, ann, gameId));
  accepted(await resign(context, ann, gameId));
  expect(await foundClubOn(context, visitor, gameId, { name })).toEqual({ refused: "not-in-club" });
  expect(
    await clubAtResult(context, visitor, accepted(await viewGame(context, visitor, gameId))),
  ).toBeUndefined();
});

test("a guest in a club is not swept away, and one who has left it is", async () => {
  const { context, clock, bob, cy, clubId, view } = await createFamily();
  accepted(await leaveClub(context, cy, clubId));
  clock.now += 2 * DAY;
  await sweepGuests(context);
  expect([(await view(bob)).size, await context.store.users.byId(cy.id)]).toEqual([3, undefined]);
});

test("members who would look alike get different faces", async () => {
  const { context, guest, clubId, view } = await createFamily();
  accepted(await joinClub(context, await guest("Bob"), clubId, {}));
  const faces = (await view()).members.rows.map(({ player }) => player);
  expect([
    new Set(faces.map(({ emoji }) => emoji)).size,
    new Set(faces.map(({ colour }) => colour)).size,
  ]).toEqual([5, 5]);
});

test("a guest who signs in keeps their club, its ownership, their wins and their words", async () => {
  const { context, user, ann, bob, clubId, won, wonOnPad, wins, view } = await createFamily();
  await won(ann, bob);
  await wonOnPad(ann, bob);
  accepted(await sayInClub(context, ann, clubId, { text: "Hello" }));
  expect(await wins()).toBe("Ann 2, Bob 0");
  const account = await user("Annie");
  await adoptGuest(context, ann.id, account.id);
  expect([await wins(account), await view(account)]).toMatchObject([
    "Annie 2, Bob 0",
    { isOwner: true, size: 4 },
  ]);
  expect((await readClubTalk(context, bob, clubId))?.messages).toMatchObject([{ player: { name: "Annie" } }]);
});

test("a guest who signs in as a member becomes one with them, unless the two have played each other", async () => {
  const { context, user, bob, cy, di, clubId, won, wonOnPad, wins, view } = await createFamily();
  const mum = await user("Mum");
  accepted(await joinClub(context, mum, clubId, {}));
  await won(bob, di);
  await won(cy, di);
  await wonOnPad(mum, cy);
  for (const guest of [bob, cy]) await adoptGuest(context, guest.id, mum.id);
  expect([await wins(), (await view()).size]).toEqual(["Mum 2, Cy 1, Di 0", 4]);
});

test("a deleted member's name leaves the pad, and the others' wins and the pad's Again outlast them", async () => {
  const { context, load, ann, bob, cy, di, wonOnPad, wins } = await createFamily();
  const [first] = [await wonOnPad(bob, cy, di), await wonOnPad(cy, di)];
  await removeAccount(context, bob.id);
  const { gameId } = accepted(await rematch(context, ann, first, { phrase: "" }));
  expect((await load(first)).seats[0].keeper.role).toBe("deleted");
  expect((await load(gameId)).seats.map(({ keeper }) => keeper)).toMatchObject([
    { name: "Cy", userId: ann.id },
    { name: "Di" },
  ]);
  await removeAccount(context, ann.id);
  await rebuildTallies(context);
  expect(await wins(cy)).toBe("Cy 1, Di 0");
});

test("Again on the pad of someone who has left the club is no game of the club's", async () => {
  const { context, load, ann, bob, cy, clubId, handle, wonOnPad } = await createFamily();
  const pad = await wonOnPad(ann, bob);
  accepted(await handOverClub(context, ann, clubId, { player: handle(cy) }));
  accepted(await leaveClub(context, ann, clubId));
  expect((await load(accepted(await rematch(context, ann, pad, { phrase: "" })).gameId)).clubId).toBeNull();
});

test("a guest's league games are not rated, and members are told that a league opens and who won it", async () => {
  const { context, clock, load, ann, bob, cy, di, clubId } = await createFamily();
  const told = async () => (await noticesOf(context, di.id)).map((notice) => wordNotice(english, notice));
  accepted(await openLeague(context, ann, clubId, { rules: "mini-dice", deadlineDays: 3, ownerPlays: true }));
  expect(await told()).toEqual(["League 1 of The Kitchen Table is open for sign-ups."]);
  expect(
    await notificationOf(context, {
      event: "club",
      kind: "league-open",
      userId: di.id,
      placeId: clubId,
      at: clock.now,
    }),
  ).toMatchObject({ path: `/clubs/${clubId}` });
  await beginLeague(context, clubId, [ann, bob, cy]);
  const gameId = (await context.store.leagues.ofClub(clubId))!.rounds[0][0].gameId!;
  expect(isRated(await load(gameId))).toBe(false);
  for (const loser of [bob, cy]) accepted(await leaveLeague(context, loser, clubId, { league: 1 }));
  expect(await told()).toEqual(["🏆 Ann won league 1 of The Kitchen Table."]);
});

test("a club's talk is for members, and has the table's blocks, reports, limit and silence", async () => {
  const { context, user, guest, ann, bob, cy, clubId, view } = await createFamily();
  const [eve, stranger] = [await user("Eve"), await guest("Gus")];
  accepted(await joinClub(context, eve, clubId, {}));
  const say = (writer: Viewer, text = "Hi") => sayInClub(context, writer, clubId, { text });
  await Promise.all([say(eve, "Rude"), say(bob)]);
  await setBlocked(context, cy, { player: "Eve", isBlocked: true });
  expect([(await view()).unread, (await view(cy)).unread]).toEqual([2, 1]);
  expect((await readClubTalk(context, cy, clubId))?.messages).toMatchObject([{ text: "Hi" }]);
  expect((await view(cy)).unread).toBe(0);
  expect([
    await say(stranger),
    await readClubTalk(context, stranger, clubId),
    await reportables(context, stranger, { club: clubId }),
  ]).toEqual([{ refused: "not-in-club" }, undefined, { refused: "not-in-club" }]);

  const rude = accepted(await reportables(context, ann, { club: clubId })).find(
    ({ message }) => message?.text === "Rude",
  )!;
  accepted(await report(context, ann, { place: { club: clubId }, ids: [rude.id] }, ADDRESS));
  expect(await context.store.reports.open()).toMatchObject([{ text: "Rude", subjectId: eve.id, clubId }]);
  expect(await say({ ...cy, silencedAt: 1 })).toEqual({ refused: "silenced" });
  for (let count = 1; count < 10; count++) accepted(await say(bob));
  expect(await say(bob)).toMatchObject({ refused: "talking-too-fast" });
});

test("a member's download has their tally and their words, and their deletion takes the words away", async () => {
  const { context, ann, bob, clubId, won } = await createFamily();
  await won(bob, ann);
  accepted(await sayInClub(context, bob, clubId, { text: "Mine" }));
  expect(JSON.parse(await text(exportAccount(context, bob))).clubs).toMatchObject({
    memberships: [{ tally: { wins: 1 } }],
    messages: [{ text: "Mine" }],
  });
  await removeAccount(context, bob.id);
  expect((await readClubTalk(context, ann, clubId))?.messages).toEqual([]);
  accepted(await closeClub(context, ann, clubId));
});
