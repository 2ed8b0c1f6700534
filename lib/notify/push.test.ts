import { expect, onTestFinished, test } from "vitest";
import { PASSWORD } from "@/harness/http-player";
import { startPushService } from "@/harness/services/push-service";
import { accepted, ADDRESS, createWorld } from "@/harness/unit/world";
import { savePreferences, viewAccount } from "@/lib/accounts/account";
import { closeSession, replaceSession, viewerOf } from "@/lib/accounts/sessions";
import { signIn } from "@/lib/accounts/sign-in";
import { readSettings } from "@/lib/base/settings";
import { HOUR, MINUTE, SECOND } from "@/lib/base/time";
import {
  isAllowedEndpoint,
  pushKeys,
  renewSubscription,
  subscribe,
  unsubscribeDevice,
} from "./push-subscriptions";

async function bobsTurn() {
  const push = await startPushService();
  onTestFinished(push.close);
  const world = await createWorld({ PUSH_HOSTS: push.origin });
  const [ann, bob] = await world.users("Zoë", "Bob");
  accepted(await subscribe(world.context, bob, push.subscription));
  const id = await world.game([ann, bob]);
  await world.turn(id, ann);
  return { ...world, push, bob, id };
}

test("a player who was here moments ago is still told, in a signed push that decrypts to the game", async () => {
  const { context, push, after, id } = await bobsTurn();
  await after(10 * SECOND);
  expect(push.received).toEqual([
    {
      title: "Your turn in your game with Zoë",
      lang: "en",
      dir: "ltr",
      body: expect.stringMatching(/^Zoë scored \d+ in /),
      path: `/games/${id}`,
    },
  ]);
  expect(push.senderKey).toBe(pushKeys(context).publicKey);
  expect(push.urgency).toBe("high");
});

test("a push service gets the same token for hours, and a new one before that expires", async () => {
  const { push, after } = await bobsTurn();
  push.status = 503;
  for (const wait of [MINUTE, MINUTE, HOUR]) await after(wait);
  expect([push.attempts, push.tokens.size]).toEqual([3, 1]);
  await after(6 * HOUR);
  expect(push.tokens.size).toBe(2);
});

// The first attempt is made at 12:01.
test.each([
  [429, "600"],
  [406, "600"],
  [429, "Wed, 06 Jan 2027 12:11:00 GMT"],
  [503, "Wednesday, 06-Jan-27 12:11:00 GMT"],
  [503, "Wed Jan  6 12:11:00 2027"],
])("a %i with Retry-After: %s is tried again then", async (status, when) => {
  const { push, after } = await bobsTurn();
  Object.assign(push, { status, headers: { "Retry-After": when } });
  await after(MINUTE);
  push.status = 201;
  await after(9 * MINUTE);
  expect(push.attempts).toBe(1);
  await after(MINUTE);
  expect(push.received).toHaveLength(1);
});

test.each([
  [404, "", "off", 0],
  [410, "", "off", 0],
  [403, "", "off", 0],
  [
    403,
    "the VAPID credentials in the authorization header do not correspond to the credentials used",
    "off",
    0,
  ],
  [400, '{"reason":"VapidPkHashMismatch"}', "off", 0],
  [401, '{"errno":109,"message":"VAPID public key mismatch"}', "off", 0],
  [403, '{"reason":"BadJwtToken"}', "on", 1],
  [401, "", "on", 1],
  [406, "", "on", 1],
  [429, "", "on", 1],
  [500, "", "on", 1],
  [400, "", "on", 0],
  [413, "", "on", 0],
])("after a %i %s push is %s, and alerts that still arrive: %i", async (status, body, shown, arrived) => {
  const { context, push, after, bob } = await bobsTurn();
  Object.assign(push, { status, body });
  await after(MINUTE);
  Object.assign(push, { status: 201, body: "" });
  await after(HOUR);
  expect(push.received).toHaveLength(arrived);
  expect((await viewAccount(context, bob)).pushOnThisDevice ? "on" : "off").toBe(shown);
});

test("a renewal revives a subscription that had ended, but not one that the player turned off", async () => {
  const { context, push, after, bob } = await bobsTurn();
  const renew = async () => {
    accepted(await renewSubscription(context, bob, { ...push.subscription, endpoint: `${push.origin}/new` }));
    return (await viewAccount(context, bob)).pushOnThisDevice;
  };
  push.status = 410;
  await after(MINUTE);
  expect(await renew()).toBe(true);
  await unsubscribeDevice(context, bob);
  expect(await renew()).toBe(false);
});

test("a redirect is not followed", async () => {
  const { push, after } = await bobsTurn();
  Object.assign(push, { status: 307, headers: { Location: `${push.origin}/elsewhere` } });
  for (const wait of [MINUTE, HOUR]) await after(wait);
  expect(push.attempts).toBe(1);
});

test("alerts follow a player who signs in again on the same device", async () => {
  const { context, bob } = await bobsTurn();
  const fresh = accepted(await signIn(context, { username: bob.name, password: PASSWORD }, ADDRESS));
  await replaceSession(context, bob, { ...bob, ...fresh });
  expect(await viewerOf(context, bob.sessionId)).toBeUndefined();
  expect(await context.store.subscriptions.ofUser(bob.id, context.now())).toMatchObject([
    { sessionId: fresh.sessionId },
  ]);
});

test.each(["signed out", "turned push off"])("a player who has %s gets nothing", async (what) => {
  const { context, push, after, bob } = await bobsTurn();
  await (what === "signed out"
    ? closeSession(context, bob)
    : savePreferences(context, bob, { alertByPush: false }));
  await after(HOUR);
  expect(push.attempts).toBe(0);
});

test.each([
  ["https://fcm.googleapis.com/fcm/send/x", true],
  ["https://updates.push.services.mozilla.com/x", true],
  ["https://web.push.apple.com/x", true],
  ["https://push.example.org/x", true],
  ["http://fcm.googleapis.com/x", false],
  ["https://fcm.googleapis.com:8443/x", false],
  ["https://fcm.googleapis.com.example.net/x", false],
  ["https://fcm.googleapis.com@example.net/x", false],
  ["http://push.example.org/x", false],
  ["nonsense", false],
])("%s is allowed: %s", (endpoint, isAllowed) => {
  expect(isAllowedEndpoint(readSettings({ PUSH_HOSTS: "push.example.org" }), endpoint)).toBe(isAllowed);
});
