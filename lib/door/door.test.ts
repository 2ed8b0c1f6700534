import { expect, test } from "vitest";
import { signUpForm } from "@/app/_account/forms";
import { beginLeague } from "@/harness/demo-club";
import { seatClub } from "@/harness/demo-family";
import { drive } from "@/harness/drive";
import { PASSWORD } from "@/harness/http-player";
import { createFamily } from "@/harness/unit/family";
import { accepted, ADDRESS } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { signUp } from "@/lib/accounts/sign-up";
import { DAY } from "@/lib/base/time";
import { joinClub, renewLink } from "@/lib/clubs/membership";
import { noticesOf } from "@/lib/clubs/news";
import { advanceLeague } from "@/lib/clubs/rounds";
import { rebuildTallies } from "@/lib/clubs/tally";
import { viewClub, viewInvitation } from "@/lib/clubs/view";
import { recordSchema } from "@/lib/core/fairness/record";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { seatOf } from "@/lib/core/game/game";
import { changeFeed } from "@/lib/game-views/change-feed";
import { viewGame } from "@/lib/game-views/game-view";
import { gameRecord } from "@/lib/game-views/record";
import { reviewGame } from "@/lib/game-views/review";
import { setBlocked } from "@/lib/moderation/blocks";
import { notificationOf } from "@/lib/notify/alert";
import { removePlayer } from "@/lib/play/lobby";
import { markOf } from "@/lib/play/seat-ref";
import { wordHappening } from "@/lib/words/happening";
import { english } from "@/lib/words/words";
import { sweepGuests } from "@/lib/workflows/guests";
import { answerAtDoor } from "./answer";
import { askAtDoor, namesakeAt, withdrawRequest } from "./ask";
import type { Doorway } from "./places";
import { knocksFor, viewDoor } from "./view";

const LATE = { phrase: "late" };

/** Ann hosts a game of the family's, in which Bob and she have had a turn each. */
async function atTheDoor() {
  const world = await createFamily();
  const { context, ann, bob, clubId } = world;
  const gameId = await seatClub(context, clubId, [ann, bob]);
  await world.rounds(gameId, [ann, bob], 1);
  const ask = (asker: Viewer, doorway: Doorway, guest?: Viewer) =>
    askAtDoor(
      context,
      asker,
      doorway,
      { ...LATE, claim: guest && markOf("gameId" in doorway ? doorway.gameId : clubId, guest.id) },
      ADDRESS,
    );
  const answer = async (keeper: Viewer, isLetIn = true) =>
    answerAtDoor(context, keeper, { requestId: (await knocksFor(context, keeper.id))[0].id, isLetIn });
  return {
    ...world,
    gameId,
    table: { gameId },
    club: { clubId },
    ask,
    answer,
    stranger: await world.guest(),
  };
}

test("both screens show the same three dice, also after asking again, and the host is alerted", async () => {
  const { context, clock, ann, bob, stranger, table, ask } = await atTheDoor();
  accepted(await ask(stranger, table, bob));
  const [knock] = await knocksFor(context, ann.id);
  accepted(await ask(stranger, table, bob));
  expect(knock).toMatchObject({ player: { name: "Bob" }, dice: { length: 3 } });
  expect((await viewDoor(context, stranger, table))?.own).toMatchObject({
    state: "waiting",
    dice: knock.dice,
  });
  expect(
    await notificationOf(context, {
      event: "door",
      requestId: knock.id,
      userId: ann.id,
      placeId: table.gameId,
      at: clock.now,
    }),
  ).toMatchObject({
    body: `Someone says they are Bob, and asks for their place in your game. Their screen shows the dice ${knock.dice.join(" ")}.`,
    path: `/games/${table.gameId}`,
  });
});

test("a host hands over the seat and nothing else; the table is told, and the old browser is out", async () => {
  const { context, move, ann, bob, stranger, gameId, table, clubId, ask, answer } = await atTheDoor();
  accepted(await ask(stranger, table, bob));
  accepted(await answer(ann));
  expect(accepted(await viewGame(context, stranger, gameId)).me).toMatchObject({
    name: "Bob",
    turns: { length: 1 },
  });
  expect(accepted(await viewGame(context, ann, gameId)).told).toMatchObject([{ kind: "readmitted" }]);
  expect(await move(gameId, bob)).toEqual({ refused: "not-seated" });
  expect(
    accepted(await viewGame(context, bob, gameId)).told.map((told) => wordHappening(english, told)),
  ).toEqual(["Your seat in this game has moved to another browser."]);
  expect(await viewClub(context, stranger, clubId)).toBeUndefined();
});

test("a seat that is given back at a club's game has the club's owner asked too, with the same dice", async () => {
  const { context, ann, bob, stranger, table, ask, answer, view } = await atTheDoor();
  accepted(await ask(stranger, table, bob));
  const [{ dice }] = await knocksFor(context, ann.id);
  accepted(await answer(ann));
  expect(await knocksFor(context, ann.id)).toMatchObject([{ club: "The Kitchen Table", dice }]);
  accepted(await answer(ann));
  expect(await view(stranger)).toMatchObject({ size: 4, running: [{ mine: "turn" }] });
});

test("an owner hands over the membership with its seats and wins, and never the guest's other games", async () => {
  const {
    context,
    game,
    load,
    after,
    ann,
    bob,
    cy,
    stranger,
    gameId,
    club,
    ask,
    answer,
    won,
    wonOnPad,
    wins,
    view,
  } = await atTheDoor();
  await won(bob, cy);
  await wonOnPad(bob, cy);
  const other = await game([bob, cy]);
  await after(1);
  accepted(await ask(stranger, club, bob));
  accepted(await answer(ann));
  expect((await view(stranger)).tally.wins.rows[0]).toMatchObject({
    player: { name: "Bob" },
    wins: 2,
    isMe: true,
  });
  expect([
    seatOf(await load(gameId), stranger.id),
    seatOf(await load(other), stranger.id),
    seatOf(await load(other), bob.id),
  ]).toEqual([1, undefined, 0]);
  expect([await view(bob), await noticesOf(context, bob.id), await noticesOf(context, cy.id)]).toMatchObject([
    undefined,
    [{ kind: "replaced" }],
    [{ kind: "readmitted", players: [{ name: "Bob" }] }],
  ]);
  await rebuildTallies(context);
  expect(await wins()).toBe("Bob 2, Cy 0");
});

test("whoever gets a place back plays on in the club's league", async () => {
  const { context, ann, bob, cy, stranger, club, ask, answer, view } = await atTheDoor();
  await beginLeague(context, club.clubId, [ann, bob, cy]);
  accepted(await ask(stranger, club, bob));
  accepted(await answer(ann));
  accepted(await advanceLeague(context, (await context.store.leagues.ofClub(club.clubId))!.id));
  expect((await view(stranger)).league).toMatchObject({ me: "in", fixture: { state: "playing" } });
});

test("only the host or the owner answers", async () => {
  const { context, ann, bob, cy, stranger, club, ask } = await atTheDoor();
  accepted(await ask(stranger, club, bob));
  const [{ id: requestId }] = await knocksFor(context, ann.id);
  for (const other of [cy, bob, stranger])
    expect(await answerAtDoor(context, other, { requestId, isLetIn: true })).toEqual({
      refused: "request-gone",
    });
});

test("the owner's own place can be given back by the next in line, once the owner has been silent for a day", async () => {
  const { context, clock, ann, bob, cy, stranger, club, ask, answer, view } = await atTheDoor();
  accepted(await ask(stranger, club, ann));
  const counts = () =>
    Promise.all([ann, bob, cy].map(async ({ id }) => (await knocksFor(context, id)).length));
  expect(await counts()).toEqual([1, 0, 0]);
  clock.now += DAY;
  expect(await counts()).toEqual([1, 1, 0]);
  accepted(await answer(bob));
  expect(await view(stranger)).toMatchObject({ isOwner: true });
});

test("of two who claim one guest, one is told so, and can ask once the other is refused", async () => {
  const { context, guest, ann, bob, stranger, club, ask, answer, view } = await atTheDoor();
  const askers = [stranger, await guest()];
  const outcomes = await Promise.all(askers.map((asker) => ask(asker, club, bob)));
  expect(outcomes.filter(Boolean)).toEqual([{ refused: "claimed-already" }]);
  accepted(await answer(ann, false));
  expect((await viewDoor(context, askers[outcomes.indexOf(null)], club))?.own?.state).toBe("refused");
  expect(await view(bob)).toBeDefined();
  expect(await ask(askers[1 - outcomes.indexOf(null)], club, bob)).toBeNull();
});

test("a request lapses after three days, and its asker is there to read that", async () => {
  const { context, clock, guest, ann, bob, stranger, table, ask } = await atTheDoor();
  accepted(await ask(stranger, table, bob));
  const [{ id: requestId }] = await knocksFor(context, ann.id);
  clock.now += 3 * DAY;
  await sweepGuests(context);
  expect(await answerAtDoor(context, ann, { requestId, isLetIn: true })).toEqual({ refused: "request-gone" });
  expect((await viewDoor(context, stranger, table))?.own?.state).toBe("lapsed");
  expect(await ask(await guest(), table, bob)).toBeNull();
});

test("an address can ask ten times in an hour", async () => {
  const { ann, bob, stranger, table, ask, answer } = await atTheDoor();
  for (let count = 0; count < 10; count++) {
    accepted(await ask(stranger, table, bob));
    accepted(await answer(ann, false));
  }
  expect(await ask(stranger, table, bob)).toEqual({ refused: "asking-too-often" });
});

test("an account cannot be claimed, also if it was a guest when the claim was made", async () => {
  const { context, guest, ann, bob, stranger, club, ask, answer } = await atTheDoor();
  accepted(await ask(stranger, club, bob));
  accepted(await signUp(context, signUpForm.parse({ username: "Robert", password: PASSWORD }), ADDRESS, bob));
  expect([await answer(ann), await ask(await guest(), club, bob)]).toEqual(
    Array(2).fill({ refused: "claim-gone" }),
  );
});

test("a club's door is shut behind an old link, and its link names no account", async () => {
  const { context, user, ann, bob, stranger, club, ask } = await atTheDoor();
  accepted(await joinClub(context, await user("Secret"), club.clubId, {}));
  const seen = JSON.stringify([
    await viewInvitation(context, undefined, club),
    await viewDoor(context, undefined, club),
  ]);
  expect([seen.includes("Bob"), seen.includes("Secret")]).toEqual([true, false]);
  accepted(await renewLink(context, ann, club.clubId));
  expect(await ask(stranger, club, bob)).toEqual({ refused: "club-link-dead" });
});

test("a guest who already goes by the name of one there is asked about it, and a fellow member is offered nobody's seat", async () => {
  const { context, guest, bob, cy, table } = await atTheDoor();
  expect((await viewDoor(context, await guest("bob"), table))?.namesake).toBe(markOf(table.gameId, bob.id));
  expect((await viewDoor(context, cy, table))?.guests).toEqual([]);
});

test("a request that is taken back leaves the door free", async () => {
  const { context, guest, ann, bob, stranger, table, ask } = await atTheDoor();
  accepted(await ask(stranger, table, bob));
  await withdrawRequest(context, stranger, table);
  expect([await knocksFor(context, ann.id), await ask(await guest(), table, bob)]).toEqual([[], null]);
});

test("a guest's name is recognised however it is typed", async () => {
  const { context, bob, table } = await atTheDoor();
  expect([
    await namesakeAt(context, undefined, table, "böb"),
    await namesakeAt(context, undefined, table, "Bobby"),
  ]).toEqual([markOf(table.gameId, bob.id), undefined]);
});

test.each([
  [3, "in-turn"],
  [3, "own-pace"],
  ["open", "in-turn"],
] as const)(
  "a late-comer at a table for %s, %s, plays a whole card that verifies and can be reviewed",
  async (players, pace) => {
    const { context, game, rounds, load, ann, bob, cy, ask, answer } = await atTheDoor();
    const gameId = await game([ann, bob], { players, pace, bots: 1 });
    await rounds(gameId, [ann, bob], 3);
    accepted(await ask(cy, { gameId }));
    accepted(await answer(ann));
    expect(accepted(await viewGame(context, bob, gameId))).toMatchObject({
      round: 4,
      told: [{ kind: "came-late" }],
    });
    await rounds(gameId, [cy], 3);
    expect(accepted(await viewGame(context, bob, gameId)).told).toEqual([]);
    await drive(context, gameId, [ann, bob, cy], () => "steady");
    expect((await load(gameId)).state.seats.map(({ turns }) => turns.length)).toEqual([13, 13, 13, 13]);
    const record = recordSchema.parse(accepted(await gameRecord(context, undefined, gameId)));
    expect([verifyRecord(record).problem, record.fairness?.phrases[3]]).toEqual([undefined, "late"]);
    const review = accepted(await reviewGame(context, cy, gameId));
    expect((await review.story()).steps.map((step) => review.boardAt(step).seats.length)).toEqual(
      expect.arrayContaining([3, 4]),
    );
  },
);

test("nobody asks into a rated game, or to sit with someone across a block", async () => {
  const { context, users, game, ann, cy, ask } = await atTheDoor();
  const [eve, fay] = await users("Eve", "Fay");
  expect(await ask(cy, { gameId: await game([eve, fay]) })).toEqual({ refused: "no-late-seat" });
  await setBlocked(context, eve, { player: "Fay", isBlocked: true });
  expect(await ask(fay, { gameId: await game([ann, eve]) })).toEqual({ refused: "cannot-join" });
});

test("the host drops a spare seat that play has passed, and the game goes on", async () => {
  const { context, guest, game, rounds, load, ann, bob, cy } = await atTheDoor();
  const twin = await guest("Bob");
  const gameId = await game([ann, bob, twin, cy]);
  await rounds(gameId, [ann, bob, twin, cy], 1);
  expect(await removePlayer(context, cy, gameId, { number: 1 })).toEqual({ refused: "host-only" });
  expect(await removePlayer(context, ann, gameId, { number: 3 })).toEqual({ refused: "already-started" });
  accepted(await removePlayer(context, ann, gameId, { number: 1 }));
  await rounds(gameId, [ann, twin, cy], 12);
  expect((await load(gameId)).status).toBe("finished");
});

test("an owner's open home page hears of a request at the club's door", async () => {
  const { context, ann, bob, stranger, club, ask } = await atTheDoor();
  const feed = changeFeed(context);
  await feed();
  accepted(await ask(stranger, club, bob));
  expect([(await feed()).userIds, (await feed()).userIds]).toEqual([[ann.id], []]);
});
