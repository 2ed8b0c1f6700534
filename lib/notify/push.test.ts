import { expect, onTestFinished, test } from "vitest";
import { startPushService } from "@/harness/services/push-service";
import { accepted, createWorld } from "@/harness/unit/world";
import { savePreferences, viewAccount } from "@/lib/accounts/account";
import { closeSession } from "@/lib/accounts/sessions";
import { readSettings } from "@/lib/base/settings";
import { HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { isAllowedEndpoint, pushKeys, subscribe } from "./subscribe";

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
      body: expect.stringMatching(/^Zoë scored \d+ in /),
      path: `/games/${id}`,
    },
  ]);
  expect(push.senderKey).toBe(pushKeys(context).publicKey);
});

test("a 429 is tried again when the service says", async () => {
  const { push, after } = await bobsTurn();
  Object.assign(push, { status: 429, headers: { "Retry-After": "600" } });
  await after(MINUTE);
  push.status = 201;
  await after(9 * MINUTE);
  expect(push.attempts).toBe(1);
  await after(MINUTE);
  expect(push.received).toHaveLength(1);
});

test("a 410 drops the subscription", async () => {
  const { context, push, after, bob } = await bobsTurn();
  push.status = 410;
  for (const wait of [MINUTE, HOUR]) await after(wait);
  expect(push.attempts).toBe(1);
  expect((await viewAccount(context, bob)).pushOnThisDevice).toBe(false);
});

test("a redirect is not followed", async () => {
  const { push, after } = await bobsTurn();
  Object.assign(push, { status: 307, headers: { Location: `${push.origin}/elsewhere` } });
  for (const wait of [MINUTE, HOUR]) await after(wait);
  expect(push.attempts).toBe(1);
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
