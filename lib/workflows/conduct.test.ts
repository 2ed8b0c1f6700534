import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { recentOpponents } from "@/lib/play/opponents";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { changePassword, hasJustSignedOut, signOutEverywhere } from "@/lib/accounts/account";
import { findUser } from "@/lib/accounts/find";
import { passOfPrivateLink, privateLink, renameGuest } from "@/lib/accounts/guests";
import { passFor } from "@/lib/accounts/identities";
import { issuePath } from "@/lib/accounts/links";
import { releaseName, renameUser, restoreName, setSanction } from "@/lib/moderation/sanctions";
import { resetPassword } from "@/lib/accounts/reset";
import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { signIn, signInWithPass } from "@/lib/accounts/sign-in";
import { DAY, MINUTE } from "@/lib/base/time";
import { setBlocked } from "@/lib/moderation/blocks";
import { createGame, PLAIN_GAME } from "@/lib/play/create";
import { rematch } from "@/lib/play/rematch";
import { type ReportSource, report, reportables } from "@/lib/moderation/reports";
import { goOnWithout, nudge } from "@/lib/play/seat";
import { say } from "@/lib/talk/talk";
import { viewGame } from "@/lib/game-views/game-view";
import { viewLeaderboard } from "@/lib/stats/leaderboard";
import { exportAccount } from "./export-account";
import { adoptGuest } from "./guests";
import { deleteOwnAccount, removeAccount } from "./remove-account";

async function table(settings = {}) {
  const world = await createWorld(settings);
  const { context } = world;
  const [ann, rude] = await world.users("Ann", "You All Suck");
  const row = async ({ id }: Viewer) => (await context.store.users.byId(id))!;
  return {
    ...world,
    ann,
    rude,
    row,
    id: await world.game([rude, ann]),
    fresh: ({ sessionId }: Viewer) => viewerOf(context, sessionId),
    enter: (username: string, password = PASSWORD) => signIn(context, { username, password }, ADDRESS),
    suspend: async (who: Viewer, is = true) => setSanction(context, await row(who), "suspendedAt", is),
    reportAll: async (who: Viewer, place: ReportSource) =>
      report(
        context,
        who,
        { place, ids: accepted(await reportables(context, who, place)).map(({ id }) => id) },
        ADDRESS,
      ),
    open: async () => (await context.store.reports.open()).toSorted((a, b) => a.text.localeCompare(b.text)),
  };
}

test("a name and a message are reported once each, and kept as they were", async () => {
  const { context, row, reportAll, open, ann, rude, id } = await table();
  await say(context, rude, id, { text: "Loser" });
  await say(context, ann, id, { text: "Please stop" });
  await Promise.all([reportAll(ann, { game: id }), reportAll(ann, { game: id })]);
  accepted(await reportAll(ann, { player: "you all suck" }));
  accepted(await renameUser(context, await row(rude), "Sam"));
  expect(await open()).toMatchObject([
    { text: "Loser", subjectId: rude.id, reporterId: ann.id },
    { text: "You All Suck", message: null },
  ]);
});

test("only those at the table can report its talk, and only what they were shown", async () => {
  const { context, user, guest, game, ann, rude, id } = await table();
  await say(context, rude, id, { text: "Loser" });
  const [cy, place] = [await user("Cy"), { game: id }];
  expect(accepted(await reportables(context, cy, place)).map(({ message }) => message)).toEqual([
    undefined,
    undefined,
  ]);
  const ids = [accepted(await reportables(context, ann, place))[1].id];
  expect(await report(context, cy, { place, ids }, ADDRESS)).toEqual({ refused: "report-gone" });

  const gus = await guest("Rude guest");
  const withGus = { game: await game([ann, gus]) };
  const [seen] = accepted(await reportables(context, ann, withGus));
  await renameGuest(context, gus, { name: "Gus" });
  expect(await report(context, ann, { place: withGus, ids: [seen.id] }, ADDRESS)).toEqual({
    refused: "report-gone",
  });
});

test("a player sends ten reports a day", async () => {
  const { context, clock, reportAll, ann, rude, id } = await table();
  const outcomes = [];
  for (let count = 0; count < 11; count++) {
    clock.now += MINUTE;
    await say(context, rude, id, { text: "Loser" });
    outcomes.push(await reportAll(ann, { game: id }));
  }
  expect(outcomes.slice(9)).toEqual([null, { refused: "too-often" }]);
  clock.now += DAY;
  accepted(await reportAll(ann, { game: id }));
});

test("my download has my reports; deletion keeps those by me, nameless, and removes those about me", async () => {
  const { context, reportAll, open, ann, rude, id } = await table();
  await reportAll(ann, { game: id });
  await reportAll(rude, { game: id });
  expect(JSON.parse(await text(exportAccount(context, ann))).conduct.reports).toMatchObject([
    { kind: "name", text: "You All Suck" },
  ]);
  await removeAccount(context, ann.id);
  expect(await open()).toMatchObject([{ text: "You All Suck", reporterId: null }]);
});

test("a guest's reports and silence follow them into an older account", async () => {
  const { context, row, user, guest, game, reportAll, open, ann } = await table();
  const [gus, older] = [await guest("Gus"), await user("Gustav")];
  const place = { game: await game([ann, gus]) };
  for (const who of [ann, gus]) await reportAll(who, place);
  await setSanction(context, await row(gus), "silencedAt", true);
  await adoptGuest(context, gus.id, older.id);
  expect(await open()).toMatchObject([{ reporterId: older.id }, { subjectId: older.id }]);
  expect((await row(older)).silencedAt).not.toBeNull();
});

test("a silenced player plays on but cannot talk, until that is lifted", async () => {
  const { context, row, fresh, move, rude, id } = await table();
  const talk = async () => say(context, (await fresh(rude))!, id, { text: "Hello" });
  await setSanction(context, await row(rude), "silencedAt", true);
  expect(await talk()).toEqual({ refused: "silenced" });
  accepted(await move(id, rude));
  await setSanction(context, await row(rude), "silencedAt", false);
  accepted(await talk());
});

test("a suspended player gets in by no route, and only who proves to be them is told why", async () => {
  const { context, fresh, enter, suspend, guest, rude } = await table();
  const identity = { issuer: "https://id.example.org", subject: "1" };
  await context.store.identities.link(rude.id, identity);
  const gus = await guest("Gus");
  const lastPart = (link: string) => link.split("/").at(-1)!;
  const [token, guestToken] = [
    await issuePath(context, rude.id, "reset"),
    await privateLink(context, gus),
  ].map((link) => lastPart(accepted(link)));
  for (const who of [rude, gus]) await suspend(who);

  expect([await fresh(rude), await fresh(gus)]).toEqual([undefined, undefined]);
  expect(await enter(rude.name, "a guess")).toMatchObject({ refused: "wrong-credentials" });
  expect([
    await enter(rude.name),
    await resetPassword(context, { token, password: "another password" }),
    await signInWithPass(context, accepted(await passFor(context, undefined, identity))!),
    await passOfPrivateLink(context, guestToken),
  ]).toEqual(Array(4).fill({ refused: "suspended" }));

  for (const who of [rude, gus]) await suspend(who, false);
  expect(await fresh(rude)).toMatchObject({ id: rude.id });
  accepted(await enter(rude.name));
  accepted(await passOfPrivateLink(context, guestToken));
});

test("a suspended player is off the leaderboard and not invited, and the others may go on at once", async () => {
  const world = await table();
  const { context, after, load, game, suspend, ann, rude, id } = world;
  const over = await scriptedGame(world, [ann, rude], [{ ...CARD_OF_200, yahtzee: "66666" }, CARD_OF_200]);
  const timed = await game([rude, ann], { deadlineDays: 7 });
  await after(0);
  const board = async () => JSON.stringify(await viewLeaderboard(context, (await load(over)).rules));
  const before = await board();
  expect(before).toContain(rude.name);

  await suspend(rude);
  expect(await board()).not.toContain(rude.name);
  expect(await createGame(context, ann, { ...PLAIN_GAME, invitees: [rude.name] })).toMatchObject({
    refused: "cannot-invite",
  });
  expect(await recentOpponents(context, ann)).toEqual([]);
  expect(await rematch(context, ann, over, { phrase: "" })).toEqual({ refused: "no-rematch" });
  accepted(await goOnWithout(context, ann, timed, { seat: 0 }));

  await suspend(rude, false);
  expect(await board()).toBe(before);
  expect(await goOnWithout(context, ann, id, { seat: 0 })).toEqual({ refused: "not-absent" });
});

test("an alert that is on its way does not reach someone who is suspended meanwhile", async () => {
  const { context, mail, after, game, turn, ann, bob } = await createMailWorld();
  await turn(await game([ann, bob]), ann);
  await after(0);
  await setSanction(context, (await findUser(context, "Bob"))!, "suspendedAt", true);
  await after(MINUTE);
  expect(mail.inbox).toEqual([]);
});

test("a nudge that was sent just before a block is not mailed", async () => {
  const { context, mail, after, game, ann, bob } = await createMailWorld();
  const id = await game([bob, ann]);
  await after(MINUTE);
  mail.inbox.length = 0;
  accepted(await nudge(context, ann, id));
  await setBlocked(context, bob, { player: ann.name, isBlocked: true });
  await after(MINUTE);
  expect(mail.inbox).toEqual([]);
});

test("a renamed player is told and signs in by either name; the old one is gone and closed to all", async () => {
  const { context, row, fresh, enter, user, guest, ann, rude, id } = await table();
  expect(await renameUser(context, await row(rude), "ANN")).toEqual({ refused: "name-taken" });
  accepted(await renameUser(context, await row(rude), "Sam"));
  expect(await fresh(rude)).toMatchObject({ name: "Sam", hasNewName: true });
  for (const name of ["sam", "you all suck"]) accepted(await enter(name));
  expect(JSON.stringify(await viewGame(context, ann, id))).not.toContain("Suck");
  expect(await findUser(context, rude.name)).toBeUndefined();
  await expect(user("YOU ALL SÜCK!")).rejects.toThrow("name-retired");
  await expect(guest("You all suck")).rejects.toThrow("name-retired");
  expect(await renameGuest(context, await guest("Gus"), { name: rude.name })).toMatchObject({
    refused: "name-retired",
  });

  expect(await restoreName(context, await row(rude))).toBe("You All Suck");
  expect(await findUser(context, rude.name)).toMatchObject({ id: rude.id });
  expect(await restoreName(context, await row(rude))).toBeNull();
});

test("deleting the account erases a retired name, which stays closed until the operator frees it", async () => {
  const { context, database, row, user, rude } = await table();
  await renameUser(context, await row(rude), "Sam");
  expect(await releaseName(context, rude.name)).toBe(false);
  await removeAccount(context, rude.id);
  expect(JSON.stringify(await database.orm.select().from(database.tables.retiredNames))).not.toMatch(/suck/i);
  await expect(user(rude.name)).rejects.toThrow("name-retired");
  expect(await releaseName(context, rude.name)).toBe(true);
  await user(rude.name);
});

test("a wrong current password is one guess", async () => {
  const { context, ann } = await table({ PASSWORD_GUESSES: "2" });
  const change = (password: string) =>
    changePassword(context, ann, { password, newPassword: "another password" }, ADDRESS);
  expect(await change("a guess")).toMatchObject({ refused: "wrong-password" });
  accepted(await change(PASSWORD));
});

test("a session that ended in another way is not told that its account was deleted", async () => {
  const { context, ann } = await table();
  const [deleting, signingOut] = ["delete", "sign-out"].map((submission) => ({ ...context, submission }));
  expect(await deleteOwnAccount(deleting, ann, { password: "a guess" }, ADDRESS)).toMatchObject({
    refused: "wrong-password",
  });
  accepted(await signOutEverywhere(signingOut, ann));
  const answers = [];
  for (const form of [deleting, deleting, signingOut]) answers.push(await hasJustSignedOut(form));
  expect(answers).toEqual([false, false, true]);
});
