import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { changePassword } from "./account";
import { findUser, isTaken, loosenStoredNames } from "./find";
import { issuePass } from "./links";
import { releaseName } from "@/lib/moderation/sanctions";
import { issueToken } from "./links";
import { nameSchema } from "./names";
import { resetPassword } from "./reset";
import { closeSession, copySession, extendSession, viewerOf } from "./sessions";
import { signIn, signInWithPass } from "./sign-in";
import { signUp } from "./sign-up";

describe("names", () => {
  test.each([
    ["Ann", "ann"],
    ["Ann", "Ann "],
    ["Ann", "ＡＮＮ"],
    ["Zoë", "ZOE\u0308"],
    ["Åsa", "\u212Bsa"],
    ["Straße", "STRASSE"],
    ["山田 太郎", "山田\u3000太郎"],
    ["Οδυσσέας", "ΟΔΥΣΣΈΑΣ"],
  ])("with %s taken, %s is taken too and signs in to the same account", async (name, spelling) => {
    const { context, user } = await createWorld();
    await user(name);
    expect(await signUp(context, { username: spelling, password: PASSWORD }, ADDRESS)).toEqual({
      refused: "name-taken",
      fields: { username: "name-taken" },
    });
    const { sessionId } = accepted(
      await signIn(context, { username: spelling, password: PASSWORD }, ADDRESS),
    );
    expect((await viewerOf(context, sessionId))?.name).toBe(name);
  });

  test.each([
    ["  ", "name-missing"],
    ["A\u200Bnn", "name-invisible"],
    ["\uFEFFAnn", "name-invisible"],
    ["Ann\u202E", "name-invisible"],
    ["A\nnn", "name-invisible"],
    ["A\0", "name-invisible"],
    ["\u3164", "name-invisible"],
    ["..", "name-punctuation"],
    ["a/b", "name-punctuation"],
    ["a".repeat(31), "name-too-long"],
    ["deleted PLAYER", "name-taken"],
    ["Perfect Bot 2", "name-taken"],
  ])("%j is refused as %s", async (username, refused) => {
    const { context } = await createWorld();
    expect(nameSchema.safeParse(username).error?.issues[0].message).toBe(refused);
    expect(await signIn(context, { username, password: PASSWORD }, ADDRESS)).toHaveProperty("refused");
  });

  test.each(["Solider Bot", "anfanger-bot 2", "冠军机器人", "Gelöschtes Konto"])(
    "%s is reserved",
    async (username) => {
      const { context } = await createWorld();
      expect(await signUp(context, { username, password: PASSWORD }, ADDRESS)).toMatchObject({
        refused: "name-retired",
      });
    },
  );

  test("a name that an earlier release retired stays so, until it is released", async () => {
    const { context, database } = await createWorld();
    const hash = createHash("sha256").update("أحمد".normalize("NFD")).digest("base64url");
    await database.orm.insert(database.tables.retiredNames).values({ id: "1", hash, at: 0 });
    const take = () => signUp(context, { username: "أحمد", password: PASSWORD }, ADDRESS);
    expect(await take()).toMatchObject({ refused: "name-retired" });
    expect(await releaseName(context, "أحمد")).toBe(true);
    expect(await take()).toHaveProperty("pass");
  });

  test("of two people racing for a name, one gets it", async () => {
    const { context } = await createWorld();
    const outcomes = await Promise.all(
      ["Ann", "ann"].map((username) => signUp(context, { username, password: PASSWORD }, ADDRESS)),
    );
    expect(outcomes.filter((outcome) => "pass" in outcome)).toHaveLength(1);
  });
});

test("a pass signs in once, and not after a minute", async () => {
  const { context, clock, user } = await createWorld();
  const { id } = await user("Ann");
  const [first, second] = [await issuePass(context, id), await issuePass(context, id)];
  expect(await signInWithPass(context, first)).toHaveProperty("sessionId");
  expect(await signInWithPass(context, first)).toEqual({ refused: "bad-link" });
  clock.now += MINUTE;
  expect(await signInWithPass(context, second)).toEqual({ refused: "bad-link" });
});

test("passwords are stored as argon2id at OWASP's cost, and match in any Unicode form", async () => {
  const { context, user } = await createWorld();
  const { id } = await user("Ann", { password: "crème brûlée" });
  expect((await context.store.users.byId(id))?.passwordHash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(
    await signIn(context, { username: "Ann", password: "crème brûlée".normalize("NFD") }, ADDRESS),
  ).toHaveProperty("sessionId");
});

test("a session lasts for months, and signing out ends that one only", async () => {
  const { context, clock, user } = await createWorld();
  const phone = await user("Ann");
  const laptop = accepted(await signIn(context, { username: "Ann", password: PASSWORD }, ADDRESS));
  clock.now += 300 * DAY;
  await closeSession(context, phone);
  expect(await viewerOf(context, phone.sessionId)).toBeUndefined();
  expect(await viewerOf(context, laptop.sessionId)).toMatchObject({ name: "Ann" });
  clock.now += 66 * DAY;
  expect(await viewerOf(context, laptop.sessionId)).toBeUndefined();
});

test("a session that is used on day 363 lasts a year from then", async () => {
  const { context, clock, user } = await createWorld();
  const ann = await user("Ann");
  clock.now += 363 * DAY;
  await extendSession(context, ann);
  clock.now += 364 * DAY;
  expect(await viewerOf(context, ann.sessionId)).toMatchObject({ name: "Ann" });
  clock.now += DAY;
  expect(await viewerOf(context, ann.sessionId)).toBeUndefined();
});

test("a guest's sign-up signs out their other browsers, but not the app on the same phone", async () => {
  const { context, guest } = await createWorld();
  const borrowed = await guest("Ann");
  const own = accepted(await signInWithPass(context, await issuePass(context, borrowed.id)));
  const phone = (await viewerOf(context, own.sessionId))!;
  const apps = [(await copySession(context, borrowed))!, (await copySession(context, phone))!];
  accepted(await signUp(context, { username: "Ann", password: PASSWORD }, ADDRESS, phone));
  const viewers = await Promise.all([borrowed, ...apps].map(({ sessionId }) => viewerOf(context, sessionId)));
  expect(viewers.map((viewer) => viewer?.name)).toEqual([undefined, undefined, "Ann"]);
});

describe("throttles", () => {
  test("guesses sent at once stop at the limit, which locks out neither the owner elsewhere nor anyone for long", async () => {
    const { context, clock, user } = await createWorld({ PASSWORD_GUESSES: "3" });
    await user("Ann");
    const guesses = await Promise.all(
      Array.from({ length: 8 }, () => signIn(context, { username: "Ann", password: "a guess" }, ADDRESS)),
    );
    expect(
      guesses.filter((guess) => "refused" in guess && guess.refused === "wrong-credentials"),
    ).toHaveLength(3);

    const right = { username: "ann", password: PASSWORD };
    expect(await signIn(context, right, ADDRESS)).toEqual({ refused: "too-many-guesses" });
    expect(await signIn(context, right, "192.0.2.2")).toHaveProperty("sessionId");
    clock.now += 15 * MINUTE;
    for (let count = 0; count < 5; count++)
      expect(await signIn(context, right, ADDRESS)).toHaveProperty("sessionId");
  });

  test("sign-ups from one address stop at the operator's limit for an hour", async () => {
    const { context, clock, users } = await createWorld({ SIGN_UPS_PER_HOUR: "2" });
    await users("Ann", "Bob");
    const cy = { username: "Cy", password: PASSWORD };
    expect(await signUp(context, cy, ADDRESS)).toEqual({ refused: "too-many-sign-ups" });
    clock.now += HOUR;
    expect(await signUp(context, cy, ADDRESS)).toHaveProperty("pass");
  });
});

describe("a name as it is typed", () => {
  test.each([
    ["O'Neil", "O’Neil", true],
    ["Ann❤️", "ann❤", true],
    ["علی‌رضا", "علیرضا", true],
    ["Anne-Marie", "Anne–Marie", true],
    ["İpek", "ipek", false],
    ["Ann", "@Ann", false],
    ["Zoë", "zoe.", false],
    ["أحمد", "احمد", false],
    ["احمد", "أَحْمَـد", false],
    ["فاطمة", "فاطمه", false],
    ["علي", "علی", false],
    ["שָׂרָה", "שרה", false],
    ["Søren Łoś", "soren los", false],
  ])("%s is found as %s, which is the same name: %s", async (name, typed, isSame) => {
    const { context, user } = await createWorld();
    await user(name);
    expect([(await findUser(context, typed))?.name, await isTaken(context, typed)]).toEqual([name, isSame]);
  });

  test("finds nobody where two could be meant, and twins from an earlier release each as they are spelled", async () => {
    const { context, users } = await createWorld();
    await users("Zoë", "Zoé");
    for (const [id, name] of ["O'Neil", "O’Neil"].entries())
      await context.store.users.create(
        { id: String(id), name, nameKey: name.toLowerCase(), createdAt: 0 },
        [],
      );
    await loosenStoredNames(context);
    const found = await Promise.all(
      ["zoe", "@zoë", "o'neil", "o’neil"].map((typed) => findUser(context, typed)),
    );
    expect(found.map((user) => user?.name)).toEqual([undefined, "Zoë", "O'Neil", "O’Neil"]);
  });
});

test("a sign-in with the old password, overtaken by a change, opens no session", async () => {
  const { context, user } = await createWorld();
  const ann = await user("Ann");
  const { sessions } = context.store;
  const create: typeof sessions.create = async (...given) => {
    accepted(
      await changePassword(context, ann, { password: PASSWORD, newPassword: "a new password" }, ADDRESS),
    );
    return sessions.create(...given);
  };
  const slow = { ...context, store: { ...context.store, sessions: { ...sessions, create } } };
  expect(await signIn(slow, { username: "Ann", password: PASSWORD }, ADDRESS)).toMatchObject({
    refused: "wrong-credentials",
  });
});

test("a reset ends a lock-out", async () => {
  const { context, user } = await createWorld({ PASSWORD_GUESSES: "1" });
  const ann = await user("Ann");
  const guess = (password: string) => signIn(context, { username: "Ann", password }, ADDRESS);
  await guess("a guess");
  expect(await guess(PASSWORD)).toEqual({ refused: "too-many-guesses" });
  const token = await issueToken(context, ann.id, "reset");
  accepted(await resetPassword(context, { token, password: "a new password" }));
  expect(await guess("a new password")).toHaveProperty("sessionId");
});
