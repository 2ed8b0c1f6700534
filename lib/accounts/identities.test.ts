import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { PASSWORD } from "@/harness/http-player";
import { ADDRESS, createWorld } from "@/harness/unit/world";
import { DAY, MINUTE } from "@/lib/base/time";
import { exportAccount } from "@/lib/workflows/export-account";
import { removeAccount } from "@/lib/workflows/remove-account";
import { changePassword } from "./account";
import { linkIdentity, passFor, unlinkIdentity } from "./identities";
import { copySession, extendSession, viewerOf } from "./sessions";
import { signIn, signInWithPass } from "./sign-in";
import { signUp } from "./sign-up";

const identity = { issuer: "https://id.example.org", subject: "42" };

async function withProvider() {
  const world = await createWorld({
    OIDC_ISSUER: identity.issuer,
    OIDC_CLIENT_ID: "dice",
    OIDC_CLIENT_SECRET: "secret",
  });
  const { context } = world;
  const enter = async () => {
    const pass = accepted(await passFor(context, undefined, identity))!;
    return (await viewerOf(context, accepted(await signInWithPass(context, pass)).sessionId))!;
  };
  accepted(await signUp(context, { username: "Ann", email: null, timeZone: "UTC", identity }, ADDRESS));
  return { ...world, enter, ann: await enter() };
}

test("an account without a password takes none, and sets one only just after signing in", async () => {
  const { context, clock, enter, ann } = await withProvider();
  expect(await signIn(context, { username: "Ann", password: "" }, ADDRESS)).toMatchObject({
    refused: "wrong-credentials",
  });
  expect(await unlinkIdentity(context, ann)).toEqual({ refused: "only-way-in" });
  clock.now += 10 * MINUTE;
  const command = { password: "", newPassword: PASSWORD };
  expect(await changePassword(context, ann, command, ADDRESS)).toEqual({ refused: "sign-in-again" });
  const fresh = await enter();
  accepted(await changePassword(context, fresh, command, ADDRESS));
  accepted(await unlinkIdentity(context, fresh));
  expect(await passFor(context, undefined, identity)).toBeNull();
});

test("an identity has one account, is in its download, and goes with it", async () => {
  const { context, user, ann } = await withProvider();
  const bob = await user("Bob");
  const link = (password = PASSWORD) => linkIdentity(context, bob, { identity, password }, ADDRESS);
  expect([await link(), await passFor(context, bob, identity)]).toEqual(
    Array(2).fill({ refused: "identity-taken" }),
  );
  expect(JSON.parse(await text(exportAccount(context, ann))).account.identities).toEqual([identity]);
  await removeAccount(context, ann.id);
  expect(await link("a guess")).toMatchObject({ refused: "wrong-password" });
  accepted(await link());
});

test.each([
  ["https://id.example.org", "https://id.example.org/", "https://id.example.org"],
  ["https://id.example.org/", "https://id.example.org", "https://id.example.org"],
  ["https://id.example.org", "https://id.example.org/", "https://id.example.org/"],
  ["https://ID.example.org:443", "https://ID.example.org:443", "https://id.example.org"],
])(
  "an identity stored under %s holds when OIDC_ISSUER is %s and the token says %s",
  async (stored, set, issuer) => {
    const { context, user } = await createWorld({
      OIDC_ISSUER: set,
      OIDC_CLIENT_ID: "a",
      OIDC_CLIENT_SECRET: "b",
    });
    const ann = await user("Ann");
    await context.store.identities.link(ann.id, { issuer: stored, subject: "42" });
    expect(await passFor(context, ann, { issuer, subject: "42" })).toHaveProperty("pass");
    expect(await passFor(context, ann, { issuer: "https://other.example.org", subject: "42" })).toBeNull();
    accepted(await unlinkIdentity(context, ann));
    expect(await context.store.identities.ofUser(ann.id)).toEqual([]);
  },
);

test("neither use nor a home-screen app's copy makes a sign-in fresh", async () => {
  const { context, clock, ann } = await withProvider();
  clock.now += 2 * DAY;
  await extendSession(context, ann);
  for (const { sessionId } of [ann, (await copySession(context, ann))!]) {
    const viewer = (await viewerOf(context, sessionId))!;
    expect(await changePassword(context, viewer, { password: "", newPassword: PASSWORD }, ADDRESS)).toEqual({
      refused: "sign-in-again",
    });
  }
});
