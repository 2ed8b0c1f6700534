import { expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { report, reportables } from "@/lib/moderation/reports";
import { removeAccount } from "@/lib/workflows/remove-account";
import { allowDownload, backUpNow, openBackup, viewBackups } from "./backups";
import { sendTestMail, viewHealth } from "./health";
import { retryJobs } from "./jobs";
import { viewLog } from "./log";
import { TERMINAL } from "./operator";
import {
  freeName,
  giveNameBack,
  removePlayer,
  renamePlayer,
  resetPathFor,
  sanctionPlayer,
} from "./player-deeds";
import { findPlayers, viewPlayer } from "./players";
import { dismissReports, viewReports } from "./reports";
import { canClaim, claimServer, offerOwnership, setOwner, signUpToClaim } from "./role";
import { saveTexts, serverTexts, textsSchema } from "./server-texts";

const tokenOf = async (context: Context) => (await offerOwnership(context))!.split("/").at(-1)!;

async function owned(settings = {}) {
  const world = await createWorld(settings);
  const [ann, bob] = await world.users("Ann", "Bob");
  await setOwner(world.context, ann.id, true);
  world.clock.now += SECOND;
  const log = async () =>
    accepted(await viewLog(world.context, TERMINAL, 1)).rows.map(
      ({ owner, deed, subject }) => `${owner?.name} ${deed} ${subject?.name}`,
    );
  return { ...world, ann, bob, log, owner: { viewer: ann, password: PASSWORD, address: ADDRESS } };
}

async function reportName(context: Context, viewer: Viewer, player: string) {
  const ids = accepted(await reportables(context, viewer, { player })).map(({ id }) => id);
  accepted(await report(context, viewer, { place: { player }, ids }, ADDRESS));
  return ids;
}

test("of two who use an owner's link at once, one becomes the owner", async () => {
  const { context, users, otherProcess } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  expect(await context.store.owners.ids()).toEqual([]);
  const token = await tokenOf(context);
  const outcomes = await Promise.all([
    claimServer(context, ann, token),
    claimServer(await otherProcess(), bob, token),
  ]);
  expect(outcomes).toEqual(expect.arrayContaining([null, { refused: "bad-link" }]));
  expect(await offerOwnership(context)).toBeUndefined();
});

test("no earlier link works again when the owner is gone, and the next start makes one", async () => {
  const { context, user } = await createWorld();
  const [ann, used, spare] = [await user("Ann"), await tokenOf(context), await tokenOf(context)];
  accepted(await claimServer(context, ann, used));
  await removeAccount(context, ann.id);
  expect([await canClaim(context, used), await canClaim(context, spare)]).toEqual([false, false]);
  expect(await canClaim(context, await tokenOf(context))).toBe(true);
});

test("an owner's link lasts an hour, and is not for a guest", async () => {
  const { context, clock, user, guest } = await createWorld();
  const token = await tokenOf(context);
  expect(await claimServer(context, await guest("Gus"), token)).toEqual({ refused: "accounts-only" });
  clock.now += HOUR;
  expect(await claimServer(context, await user("Ann"), token)).toEqual({ refused: "bad-link" });
});

test("an owner's link lets its holder sign up where newcomers need an invitation", async () => {
  const { context, user } = await createWorld({ SIGN_UPS: "invited" });
  await user("First");
  const account = { username: "Ann", password: PASSWORD, email: null, timeZone: "UTC" };
  expect(await signUpToClaim(context, "0", account, ADDRESS)).toEqual({ refused: "bad-link" });
  expect(await signUpToClaim(context, await tokenOf(context), account, ADDRESS)).toHaveProperty("pass");
});

test("every use case is closed to a visitor, a guest, another account and a former owner", async () => {
  const { context, ann, bob, guest, log } = await owned();
  const target = { userId: bob.id };
  await setOwner(context, ann.id, false);
  const before = await log();
  for (const viewer of [undefined, await guest("Gus"), bob, { ...ann, isOwner: true }]) {
    const asker = [context, { viewer, password: PASSWORD, address: ADDRESS }] as const;
    const outcomes = await Promise.all([
      viewHealth(...asker),
      viewReports(...asker),
      viewBackups(...asker),
      viewLog(...asker, 1),
      viewPlayer(...asker, bob.id),
      findPlayers(...asker, "", 1),
      retryJobs(...asker),
      sendTestMail(...asker, { to: "a@example.org" }),
      backUpNow(...asker),
      allowDownload(...asker, { name: "" }),
      openBackup(context, viewer, { name: "", token: "" }),
      dismissReports(...asker, { ids: [] }),
      sanctionPlayer(...asker, { ...target, sanction: "silencedAt", isInForce: true }),
      renamePlayer(...asker, target),
      giveNameBack(...asker, target),
      freeName(...asker, "Bob"),
      resetPathFor(...asker, target),
      removePlayer(...asker, target),
      saveTexts(...asker, { name: "Mine" }),
    ]);
    for (const outcome of outcomes) expect(outcome).toEqual({ refused: "no-such-page" });
  }
  expect(await log()).toEqual(before);
});

test("a download, a reset link and a removal need the owner's password", async () => {
  const { context, owner, bob } = await owned();
  for (const [password, refused] of [
    ["", "password-missing"],
    ["a guess", "wrong-password"],
  ])
    for (const grave of [allowDownload, resetPathFor, removePlayer])
      expect(await grave(context, { ...owner, password }, { userId: bob.id, name: "" })).toMatchObject({
        refused,
      });
  expect(await resetPathFor(context, owner, { userId: bob.id })).toMatch(/^\/reset-password\/\w{48}$/);
});

test("only a command suspends, resets or removes an owner", async () => {
  const { context, owner, bob } = await owned();
  await setOwner(context, bob.id, true);
  const command = { userId: bob.id, sanction: "suspendedAt", isInForce: true } as const;
  for (const deed of [sanctionPlayer, resetPathFor, removePlayer])
    expect(await deed(context, owner, command)).toEqual({ refused: "is-an-owner" });
  expect(await sanctionPlayer(context, TERMINAL, command)).toBe(true);
});

test("the log has what pages and commands changed, and forgets the name of a removed player", async () => {
  const { context, clock, owner, bob, log } = await owned();
  const silence = { userId: bob.id, sanction: "silencedAt", isInForce: true } as const;
  await sanctionPlayer(context, owner, silence);
  await sanctionPlayer(context, owner, silence);
  clock.now += SECOND;
  await resetPathFor(context, TERMINAL, silence);
  expect(await log()).toEqual(["undefined reset-link Bob", "Ann silence Bob", "undefined give-role Ann"]);
  clock.now += SECOND;
  await removePlayer(context, owner, silence);
  expect((await log()).join()).toMatch(/^Ann remove(?!.*Bob)/);
});

test("a double tap on Rename renames once", async () => {
  const { context, owner, bob } = await owned();
  const tap = () => renamePlayer(context, owner, { userId: bob.id, from: "Bob" });
  expect([await tap(), await tap()]).toEqual([expect.stringMatching(/^Player \d{5}$/), false]);
});

test("a new report is mailed to the owner, unless it is dismissed first", async () => {
  const { context, after, mail, ann, bob, user } = await createMailWorld();
  await setOwner(context, bob.id, true);
  await user("Rude");
  accepted(await dismissReports(context, { viewer: bob }, { ids: await reportName(context, ann, "Bob") }));
  await after(MINUTE);
  expect(mail.inbox).toEqual([]);
  await reportName(context, ann, "Rude");
  await after(MINUTE);
  expect(mail.inbox).toMatchObject([
    {
      subject: "A report is waiting for you",
      text: expect.stringContaining("https://dice.example.org/owner/reports"),
    },
  ]);
});

test.each([
  ["zoe", ["Zoë"]],
  [" GRAN ", ["Grandpa", "Gran"]],
  ["_", ["a_b"]],
  ["%", []],
  ["\0\ud800", []],
])("looking for %j finds %j", async (typed, names) => {
  const { context, owner, users, guest } = await owned();
  await users("Zoë", "Grandpa", "a_b");
  await guest("Gran");
  expect(accepted(await findPlayers(context, owner, typed, 1)).rows.map(({ player }) => player.name)).toEqual(
    names,
  );
});

test("Health counts accounts, guests, players and running games", async () => {
  const { context, owner, ann, guest, game } = await owned();
  await game([ann, await guest("Gus")]);
  // A game notes its last change by the machine's clock.
  const { census } = accepted(await viewHealth({ ...context, now: Date.now }, owner));
  expect(census).toEqual({ accounts: 2, guests: 1, players: 2, runningGames: 1 });
});

test("a text shows at once, on another server within five seconds, and leaves the others alone", async () => {
  const { context, clock, owner, otherProcess } = await owned();
  const other = await otherProcess();
  await saveTexts(context, owner, { name: "Ours" });
  await serverTexts(other);
  await saveTexts(context, owner, textsSchema.parse({ imprint: " Ann\r\nStreet\0 1\r\n" }));
  const texts = { name: "Ours", notice: "", imprint: "Ann\nStreet 1", privacy: "" };
  expect(await serverTexts(context)).toEqual(texts);
  clock.now += 5 * SECOND;
  expect(await serverTexts(other)).toEqual(texts);
});
