import { foundClub } from "@/harness/demo-club";
import { fillPad, seatClub } from "@/harness/demo-family";
import type { Viewer } from "@/lib/accounts/sessions";
import { startClubPad } from "@/lib/clubs/games";
import { handleOf } from "@/lib/clubs/members";
import { joinClub } from "@/lib/clubs/membership";
import { viewClub } from "@/lib/clubs/view";
import { readDice } from "@/lib/core/rules/dice";
import { closeTable } from "@/lib/play/lobby";
import { accepted, createWorld } from "./world";
import { resign } from "@/lib/play/seat";

/** Four guests in Ann's club. */
export async function createFamily(settings: Record<string, string> = {}) {
  const world = await createWorld(settings);
  const { context, clock } = world;
  const family = [];
  for (const name of ["Ann", "Bob", "Cy", "Di"]) family.push(await world.guest(name));
  const [ann, bob, cy, di] = family;
  const clubId = await foundClub(context, [ann]);
  for (const member of [bob, cy, di]) {
    clock.now++;
    accepted(await joinClub(context, member, clubId, {}));
  }
  const handle = (member: Viewer) => handleOf(clubId, { ...member, userId: member.id });
  const view = async (viewer = ann, question = {}) => (await viewClub(context, viewer, clubId, question))!;

  return {
    ...world,
    ann,
    bob,
    cy,
    di,
    clubId,
    handle,
    view,
    /** Such as "Ann 2, Bob 0". */
    wins: async (viewer = ann, question = {}) =>
      (await view(viewer, question)).tally.wins.rows
        .map(({ player, wins }) => `${player.name} ${wins}`)
        .join(", "),
    /** A game by link that the first wins, since the others resign. */
    won: async (winner: Viewer, ...losers: Viewer[]) => {
      clock.now++;
      const gameId = await seatClub(context, clubId, [winner, ...losers]);
      accepted(await closeTable(context, winner, gameId));
      for (const loser of losers) accepted(await resign(context, loser, gameId));
      return gameId;
    },
    /** A pad on Ann's device, on which the first has 66655 in every turn and the others 11224. */
    wonOnPad: async (...members: Viewer[]) => {
      clock.now++;
      const { gameId } = accepted(
        await startClubPad(context, ann, clubId, { members: members.map(handle), visitors: [] }),
      );
      await fillPad(context, gameId, (seat) => readDice(seat === 0 ? "66655" : "11224"));
      return gameId;
    },
  };
}
