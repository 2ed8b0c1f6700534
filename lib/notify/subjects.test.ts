import { expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted } from "@/harness/unit/world";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { setBlocked } from "@/lib/moderation/blocks";
import { goAway } from "@/lib/play/holidays";
import { joinGame, leaveLobby } from "@/lib/play/lobby";
import { rematch } from "@/lib/play/rematch";
import { resign } from "@/lib/play/seat";

const JOINING = { phrase: "" };

async function world() {
  const made = await createMailWorld();
  const [cy, di] = await made.users("Cy", "Di");
  const subjects = async (wait = HOUR) => {
    await made.after(wait);
    await made.after(2 * MINUTE);
    return made.mail.inbox.splice(0).map(({ subject }) => subject);
  };
  return { ...made, cy, di, subjects };
}

test("a missed turn is the subject, though an invitation there was declined before", async () => {
  const { context, game, subjects, bob, cy, di } = await world();
  const id = await game([bob, di], { players: "open", pace: "own-pace", invitees: ["Cy"], deadlineDays: 1 });
  accepted(await leaveLobby(context, cy, id));
  expect(await subjects()).toEqual(["Your invitation was turned down"]);
  await subjects(20 * HOUR);
  expect(await subjects(4 * HOUR)).toEqual(["You missed a turn in your game with Di"]);
});

test("a rematch's invitation says that it is one", async () => {
  const { context, game, subjects, bob, cy } = await world();
  const id = await game([bob, cy]);
  await resign(context, bob, id);
  accepted(await rematch(context, cy, id, JOINING));
  expect(await subjects()).toEqual(["Cy wants a rematch"]);
});

test("the host is mailed when a lobby waits only for them", async () => {
  const { context, game, subjects, bob, cy, di } = await world();
  const id = await game([bob], { invitees: ["Cy", "Di"] });
  accepted(await joinGame(context, di, id, JOINING));
  accepted(await leaveLobby(context, cy, id));
  expect(await subjects()).toEqual(["You can start your game with Di"]);
});

test("an invitation to an open table is not mailed across a block", async () => {
  const { context, game, subjects, bob, cy, di } = await world();
  for (const host of [cy, di]) await game([host], { players: "open", invitees: ["Bob"] });
  await setBlocked(context, bob, { player: "Cy", isBlocked: true });
  expect(await subjects()).toEqual(["Di invites you to a game"]);
});

test("an invitation to an open table that came during a holiday is mailed after it", async () => {
  const { context, game, subjects, bob, cy } = await world();
  accepted(await goAway(context, bob, { until: "2027-01-07" }));
  await game([cy], { players: "open", invitees: ["Bob"] });
  expect([await subjects(), await subjects(2 * DAY)]).toEqual([[], ["Cy invites you to a game"]]);
});

test("a turn's link to a table that is still open says that its reader has a seat there", async () => {
  const { game, turn, after, mail, bob, cy } = await world();
  const id = await game([cy, bob], { players: "open" });
  await turn(id, cy);
  await after(HOUR);
  expect(mail.inbox[0].text).toContain(`\nhttps://dice.example.org/games/${id}?seat=mine\n`);
});
