import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { createMailWorld } from "@/harness/unit/mail-world";
import { createWorld } from "@/harness/unit/world";
import { HOUR } from "@/lib/base/time";
import { separateBlockedPlayers, setBlocked } from "./blocks";
import { invite } from "@/lib/play/invitations";
import { joinGame } from "@/lib/play/lobby";
import { rematch } from "@/lib/play/rematch";
import { nudge, resign } from "@/lib/play/seat";
import { viewGame } from "@/lib/game-views/game-view";

const JOINING = { phrase: "" };

test.each(["blocker", "blocked"])(
  "when the %s asks first, no rematch, link or invitation seats the two together",
  async (first) => {
    const { context, users, game, load } = await createWorld();
    const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
    const played = await game([ann, bob]);
    await resign(context, ann, played);
    const invitedBefore = await game([cy], { invitees: ["Ann", "Bob"] });
    await setBlocked(context, ann, { player: "Bob", isBlocked: true });
    const [one, other] = first === "blocker" ? [ann, bob] : [bob, ann];

    for (const player of [one, other])
      expect(await rematch(context, player, played, JOINING)).toEqual({ refused: "no-rematch" });
    expect((await load(played)).rematchId).toBeNull();
    accepted(await joinGame(context, one, invitedBefore, JOINING));
    const linked = await game([cy, one], { players: 3 });
    for (const id of [invitedBefore, linked])
      expect(await joinGame(context, other, id, JOINING)).toEqual({ refused: "cannot-join" });
    expect(await invite(context, cy, linked, { invitees: [other.name] })).toMatchObject({
      refused: "cannot-invite",
    });
  },
);

test("a block parts the two in every lobby that they already share", async () => {
  const { context, users, game, load } = await createWorld();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  const ids = [
    await game([ann, bob], { players: 4 }),
    await game([bob, ann], { players: 4 }),
    await game([cy, bob, ann], { players: 4 }),
  ];
  await setBlocked(context, ann, { player: "Bob", isBlocked: true });
  expect(
    (await Promise.all(ids.map(load))).map(({ seats }) => seats.map(({ keeper }) => keeper.name)),
  ).toEqual([["Ann"], ["Bob"], ["Cy", "Bob"]]);
});

test("a blocked player's nudge reaches neither my mail nor my board", async () => {
  const { context, mail, game, after, ann, bob } = await createMailWorld();
  const id = await game([bob, ann]);
  await after(HOUR);
  await setBlocked(context, bob, { player: ann.name, isBlocked: true });
  accepted(await nudge(context, ann, id));
  await after(HOUR);
  expect(mail.inbox).toHaveLength(1);
  expect((await viewGame(context, bob, id))?.me?.isNudged).toBe(false);
});

test("three players who each ask for a rematch meet in one", async () => {
  const { context, users, game, load } = await createWorld();
  const players = await users("Ann", "Bob", "Cy");
  const id = await game(players);
  for (const player of players.slice(1)) await resign(context, player, id);
  const [first, ...others] = await Promise.all(
    players.map((player) => rematch(context, player, id, JOINING)),
  );
  expect(others).toEqual([first, first]);
  expect((await load(accepted(first).gameId)).status).toBe("playing");
});

test("an upgrade parts a lobby that seats both sides of a block", async () => {
  const { context, users, game, load } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob], { players: 3 });
  await context.store.blocks.add(bob.id, ann.id);
  await separateBlockedPlayers(context);
  expect((await load(id)).seats.map(({ keeper }) => keeper.name)).toEqual(["Ann"]);
});
