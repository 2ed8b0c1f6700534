import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { HOUR } from "@/lib/base/time";
import { verifyRecord } from "@/lib/core/fairness/verify";
import { recordOf } from "@/lib/game-views/record";
import { say } from "@/lib/talk/talk";
import { exportAccount } from "@/lib/workflows/export-account";
import { deleteOwnAccount } from "@/lib/workflows/remove-account";
import { changePassword, signOutEverywhere } from "./account";
import { linkOwner } from "./links";
import { requestReset, resetPassword } from "./reset";
import { viewerOf } from "./sessions";
import { signIn } from "./sign-in";

test("a password changed twice at once is changed, and the other devices are signed out", async () => {
  const { context, user } = await createWorld();
  const phone = await user("Ann");
  const laptop = accepted(await signIn(context, { username: "Ann", password: PASSWORD }, ADDRESS));
  const change = () =>
    changePassword(
      { ...context, submission: "form" },
      phone,
      { password: PASSWORD, newPassword: "a new password" },
      ADDRESS,
    );
  expect(await Promise.all([change(), change()])).toEqual([null, null]);
  accepted(await signIn(context, { username: "Ann", password: "a new password" }, ADDRESS));
  expect(await change()).toBeNull();
  expect(await viewerOf(context, laptop.sessionId)).toBeUndefined();
});

test("changing the password signs out the other devices, and signing out everywhere this one too", async () => {
  const { context, user } = await createWorld();
  const phone = await user("Ann");
  const laptop = accepted(await signIn(context, { username: "Ann", password: PASSWORD }, ADDRESS));
  expect(
    await changePassword(context, phone, { password: "a guess", newPassword: "a new password" }, ADDRESS),
  ).toMatchObject({ fields: { password: "wrong-password" } });
  accepted(
    await changePassword(context, phone, { password: PASSWORD, newPassword: "a new password" }, ADDRESS),
  );
  expect(await viewerOf(context, laptop.sessionId)).toBeUndefined();
  expect(await viewerOf(context, phone.sessionId)).toBeDefined();
  await signOutEverywhere(context, phone);
  expect(await viewerOf(context, phone.sessionId)).toBeUndefined();
  expect(await signIn(context, { username: "Ann", password: "a new password" }, ADDRESS)).toHaveProperty(
    "sessionId",
  );
});

describe("a forgotten password", () => {
  test("gets the same answer whoever is named, and a link that survives being looked at and works once", async () => {
    const { context, mail, after, takeToken, ann, bob } = await createMailWorld();
    for (const account of ["nobody", "nobody@example.org", ann.name, "BOB@example.org"])
      expect(await requestReset(context, { account }, ADDRESS)).toBeNull();
    await after(0);
    expect(mail.inbox).toHaveLength(1);
    const token = takeToken("reset-password");
    expect(await linkOwner(context, token, "reset")).toBe("Bob");
    expect(await linkOwner(context, token, "confirm")).toBeUndefined();

    const outcomes = await Promise.all(
      ["first choice", "second choice"].map((password) => resetPassword(context, { token, password })),
    );
    expect(outcomes).toEqual(expect.arrayContaining([{ pass: expect.any(String) }, { refused: "bad-link" }]));
    expect(await viewerOf(context, bob.sessionId)).toBeUndefined();
  });

  test("has a link that expires after an hour", async () => {
    const { context, after, takeToken } = await createMailWorld();
    await requestReset(context, { account: "bob" }, ADDRESS);
    await after(HOUR);
    expect(
      await resetPassword(context, { token: takeToken("reset-password"), password: "a new password" }),
    ).toEqual({ refused: "bad-link" });
  });
});

test("the download has my games and messages, and no secret or hidden turn", async () => {
  const { context, users, game, turn, load } = await createWorld();
  const [ann, bob] = await users("Ann", "Bob");
  const id = await game([ann, bob], { pace: "own-pace" });
  await turn(id, bob);
  for (const player of [ann, bob]) await say(context, player, id, { text: `I am ${player.name}` });
  const json = await text(exportAccount(context, ann));
  expect(JSON.parse(json)).toMatchObject({
    account: { name: "Ann" },
    messages: [{ text: "I am Ann" }],
    games: [{ id, moves: [] }],
  });
  expect(json).not.toMatch(new RegExp(`argon2|${(await load(id)).secret}`));
});

test("deleting an account leaves opponents their games without the name, and nobody waiting", async () => {
  const { context, database, users, user, game, rounds, load } = await createWorld();
  const [ann, bob] = await users("Annabel", "Bob");
  const [finished, running, hosted, joined] = [
    await game([ann, bob]),
    await game([ann, bob]),
    await game([ann, bob], { players: 3 }),
    await game([bob, ann], { players: 3 }),
  ];
  await rounds(finished, [ann, bob]);
  await say(context, ann, finished, { text: "Annabel was here" });
  expect(await deleteOwnAccount(context, ann, { password: "a guess" }, ADDRESS)).toMatchObject({
    refused: "wrong-password",
  });
  accepted(await deleteOwnAccount(context, ann, { password: PASSWORD }, ADDRESS));

  const record = recordOf(await load(finished), bob.id, Date.now());
  expect(record.players.map(({ name }) => name)).toEqual(["Deleted player", "Bob"]);
  expect(verifyRecord(record).problem).toBeUndefined();
  expect(await Promise.all([running, hosted, joined].map(load))).toMatchObject([
    { status: "finished" },
    { status: "cancelled" },
    { seats: [{ keeper: { name: "Bob" } }] },
  ]);
  expect(
    JSON.stringify(
      await Promise.all(Object.values(database.tables).map((table) => database.orm.select().from(table))),
    ),
  ).not.toMatch(/annabel/i);
  expect((await user("Annabel")).id).not.toBe(ann.id);
});
