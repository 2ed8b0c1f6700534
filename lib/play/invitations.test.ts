import { describe, expect, test } from "vitest";
import { accepted, createWorld } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import { wordHappening } from "@/lib/words/happening";
import { english } from "@/lib/words/words";
import { removeAccount } from "@/lib/workflows/remove-account";
import { catchUpWithRelease } from "@/lib/workflows/upgrade";
import { setBlocked } from "@/lib/moderation/blocks";
import { hintFor } from "@/lib/game-views/coaching";
import { invite, inviteAgain } from "./invitations";
import { closeTable, joinGame, leaveLobby, removePlayer, startGame } from "./lobby";
import { myGames } from "@/lib/game-views/my-games";
import { seatLink, takeSeatBack } from "./readmit";
import { rematch } from "./rematch";
import { nudge, resign } from "./seat";
import { isInvitation, viewGame } from "@/lib/game-views/game-view";

const JOINING = { phrase: "" };

async function friends() {
  const world = await createWorld();
  const [ann, bob, cy] = await world.users("Ann", "Bob", "Cy");
  const home = async (viewer: Viewer) => {
    const { open, told } = await myGames(world.context, viewer, 1);
    return [...told.map((one) => wordHappening(english, one)), ...open.map(({ stage }) => stage)];
  };
  const names = async (id: string) =>
    (await world.load(id)).seats.map(({ keeper: { name = null }, invited }) =>
      invited ? `(${name})` : name,
    );
  return { ...world, ann, bob, cy, home, names };
}

describe.each([3, "open"] as const)("an invitation to a table of %s players", (players) => {
  const hosting = players === 3 ? "lobby" : "turn";
  async function invited() {
    const world = await friends();
    return { ...world, id: await world.game([world.ann], { players, invitees: ["Bob"], deadlineDays: 3 }) };
  }

  test("is a kept seat, which shows its terms at home and its name to the host", async () => {
    const { context, ann, bob, id } = await invited();
    expect((await myGames(context, bob, 1)).open).toMatchObject([
      { stage: "invited", rules: "mini-dice", deadlineDays: 3, host: { name: "Ann" } },
    ]);
    expect(await viewGame(context, ann, id)).toMatchObject({
      allSeats: [{ name: "Ann" }, { name: "Bob", isInvited: true }],
    });
  });

  test("can be sent later, by a list of names", async () => {
    const { context, names, ann, id } = await invited();
    accepted(await invite(context, ann, id, { invitees: ["bob; cy"] }));
    expect(await names(id)).toEqual(["Ann", "(Bob)", "(Cy)"]);
  });

  test("gives no move, hint or nudge until it is accepted", async () => {
    const { context, move, bob, id } = await invited();
    for (const outcome of [
      await move(id, bob),
      await nudge(context, bob, id),
      await hintFor(context, bob, id),
    ])
      expect(outcome).toEqual({ refused: expect.stringMatching(/^not-(seated|started)$/) });
  });

  test("is declined, and the host is told", async () => {
    const { context, home, ann, bob, id } = await invited();
    accepted(await leaveLobby(context, bob, id));
    expect([await home(ann), await home(bob)]).toEqual([["Bob can’t make it this time.", hosting], []]);
  });

  test.each(["invitee", "host"])("is gone once the %s blocks the other", async (who) => {
    const { context, names, ann, bob, id } = await invited();
    const [blocker, other] = who === "host" ? [ann, bob] : [bob, ann];
    await setBlocked(context, blocker, { player: other.name, isBlocked: true });
    expect([await names(id), (await myGames(context, bob, 1)).open]).toEqual([["Ann"], []]);
  });

  test("is gone with the invitee's account", async () => {
    const { context, names, bob, id } = await invited();
    await removeAccount(context, bob.id);
    expect(await names(id)).toEqual(["Ann"]);
  });

  test("lapses with a word when play begins without the invitee", async () => {
    const { context, home, ann, bob, id } = await invited();
    accepted(await (players === 3 ? startGame(context, ann, id, {}) : closeTable(context, ann, id)));
    const event = players === 3 ? "Ann began the game" : "Ann’s table closed";
    expect(await home(bob)).toEqual([`${event} before you had answered the invitation.`]);
  });

  test("keeps a stranger at the door, where it says to sign in, if it is for the last seat", async () => {
    const { context, game, ann } = await friends();
    const id = await game([ann], { players, invitees: ["Bob"], bots: players === 3 ? 1 : 6 });
    const view = accepted(await viewGame(context, undefined, id));
    expect([isInvitation(view), view.hasRoom]).toEqual([true, false]);
  });

  test("does not come back to someone who accepted and was removed", async () => {
    const { context, home, ann, bob, id } = await invited();
    accepted(await joinGame(context, bob, id, JOINING));
    accepted(await removePlayer(context, ann, id, { name: "Bob" }));
    expect(await home(bob)).toEqual(["Ann removed you from their game."]);
    expect(await viewGame(context, bob, id)).toMatchObject({ isInvited: false });
  });

  test("lets a guest who was removed in again, if the host wants it", async () => {
    const { context, guest, names, ann, cy, id } = await invited();
    const gran = await guest("Gran", id);
    accepted(await joinGame(context, gran, id, JOINING));
    accepted(await removePlayer(context, ann, id, { name: "Gran (guest)" }));
    expect(await joinGame(context, gran, id, JOINING)).toEqual({ refused: "removed" });
    const [removed] = accepted(await viewGame(context, ann, id)).removed;
    expect(await viewGame(context, cy, id)).toMatchObject({ removed: [] });
    expect(await inviteAgain(context, cy, id, removed)).toEqual({ refused: "host-only" });
    accepted(await inviteAgain(context, ann, id, removed));
    accepted(await joinGame(context, gran, id, JOINING));
    expect((await names(id)).sort()).toEqual(["(Bob)", "Ann", "Gran"]);
  });
});

test("an open table plays on past a kept seat, and drops it when the second round begins", async () => {
  const { context, game, turn, move, home, names, ann, bob, cy } = await friends();
  const id = await game([ann], { players: "open", invitees: ["Bob"], bots: 1 });
  await turn(id, ann);
  accepted(await joinGame(context, cy, id, JOINING));
  expect(await names(id)).toEqual(["Ann", null, "Cy", "(Bob)"]);
  await turn(id, cy);
  accepted(await move(id, ann));
  expect(await names(id)).toEqual(["Ann", null, "Cy"]);
  expect(await home(bob)).toEqual(["Ann’s table closed before you had answered the invitation."]);
});

test("an account with a semicolon in its name can still be invited", async () => {
  const { context, game, names, ann, cy } = await friends();
  await context.store.sanctions.rename(
    (await context.store.users.byId(cy.id))!,
    { name: "Cy;Di", nameKey: "cy;di", looseName: "cy;di" },
    { retires: { id: "old", hash: "old", userId: cy.id, name: "Cy", at: 0 } },
  );
  expect(await names(await game([ann], { invitees: ["Cy;Di"] }))).toEqual(["Ann", "(Cy;Di)"]);
});

test.each(["first", "last"])("the host is told when all have answered, and the no came %s", async (order) => {
  const { context, game, home, ann, bob, cy } = await friends();
  const id = await game([ann], { invitees: ["Bob, Cy"] });
  const answers = [() => leaveLobby(context, bob, id), () => joinGame(context, cy, id, JOINING)];
  for (const answer of order === "first" ? answers : answers.reverse()) accepted(await answer());
  expect((await home(ann)).sort()).toEqual([
    "Bob can’t make it this time.",
    "Everyone you invited has answered. Start the game, or wait for more.",
    "lobby",
  ]);
  accepted(await startGame(context, ann, id, {}));
  expect(await home(ann)).toEqual(["turn"]);
});

test("a rematch against a deleted account is refused, and makes no lobby", async () => {
  const { context, game, home, ann, bob } = await friends();
  const id = await game([ann, bob]);
  await removeAccount(context, bob.id);
  expect([await rematch(context, ann, id, JOINING), await home(ann)]).toEqual([
    { refused: "no-rematch" },
    [],
  ]);
});

test("a rematch of three goes ahead without someone who has blocked its host, and they see nothing of it", async () => {
  const { context, game, load, ann, bob, cy } = await friends();
  const id = await game([ann, bob, cy]);
  for (const player of [bob, cy]) await resign(context, player, id);
  await setBlocked(context, bob, { player: "Ann", isBlocked: true });
  const { gameId } = accepted(await rematch(context, ann, id, JOINING));
  expect(await viewGame(context, bob, id)).toMatchObject({ rematch: undefined });
  expect(await rematch(context, bob, id, JOINING)).toEqual({ refused: "no-rematch" });
  accepted(await rematch(context, cy, id, JOINING));
  expect(await load(gameId)).toMatchObject({
    status: "playing",
    seats: [{ keeper: { name: "Ann" } }, { keeper: { name: "Cy" } }],
  });
});

test("stored invitations to an open table become kept seats, unless they were declined or are across a block", async () => {
  const { context, database, game, users, names, home, ann, bob, cy } = await friends();
  const [di] = await users("Di");
  const id = await game([ann], { players: "open" });
  await context.store.blocks.add(di.id, ann.id);
  await database.orm.insert(database.tables.happenings).values(
    [bob, cy, di].map((user) => ({
      ...{ userId: user.id, gameId: id, kind: "invited", at: context.now(), otherId: ann.id },
      isDismissed: user === cy,
    })),
  );
  await catchUpWithRelease(context);
  expect([await names(id), await home(bob), await home(cy), await home(di)]).toEqual([
    ["Ann", "(Bob)"],
    ["invited"],
    [],
    [],
  ]);
});

test("a seat that is handed back to a nameless guest keeps its name", async () => {
  const { context, game, guest, names, ann } = await friends();
  const id = await game([ann, await guest("Gran")]);
  const token = accepted(await seatLink(context, ann, id, { seat: 1 }))
    .split("/")
    .at(-1)!;
  accepted(await takeSeatBack(context, await guest(), id, { token }));
  expect(await names(id)).toEqual(["Ann", "Gran"]);
});
