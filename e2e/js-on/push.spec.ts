import { expect, test as base } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { HttpPlayer, playOut } from "@/harness/http-player";
import { startPushService } from "@/harness/services/push-service";

/** The browser's own push service is out of reach, so it is handed a loopback one, or none. */
function handOut({ page }: Player, subscription: Record<string, string> | null) {
  return page.addInitScript((given) => {
    PushManager.prototype.subscribe = async () => {
      const { endpoint, ...keys } = given!;
      localStorage.held = endpoint;
      return { toJSON: () => ({ endpoint, keys }) } as never;
    };
    PushManager.prototype.getSubscription = async () =>
      (localStorage.held ? { endpoint: localStorage.held, unsubscribe: () => true } : null) as never;
  }, subscription);
}

type PushService = Awaited<ReturnType<typeof startPushService>>;

/** Ann has turned alerts on with `push`. Her server would also accept `spare`. */
const test = base.extend<{ subscribed: { ann: Player; push: PushService; spare: PushService } }>({
  subscribed: async ({ player, startServer }, use) => {
    const [push, spare] = [await startPushService(), await startPushService()];
    const { url } = await startServer({ PUSH_HOSTS: `${push.origin},${spare.origin}` });
    const ann = await player("Ann", { baseURL: url, permissions: ["notifications"] });
    await handOut(ann, push.subscription);
    await ann.open("/settings");
    await ann.button("Turn on for this device").click();
    await expect(ann.button("Turn off for this device")).toBeVisible();
    await use({ ann, push, spare });
    for (const service of [push, spare]) service.close();
  },
});

/** Ann joins Bob's game and leaves it open, and he plays his turn. */
async function giveTurnTo(ann: Player) {
  const bob = await new HttpPlayer(ann.url).signUp("Bob");
  const game = await bob.createGame({ players: "2", starter: "me" });
  await ann.join(game);
  await playOut(game, [bob]);
  return game;
}

const setHeld = ({ page }: Player, endpoint: string) =>
  page.evaluate((held) => (localStorage.held = held), endpoint);

test("the board's offer turns alerts on in one tap", async ({ player, startServer }) => {
  const push = await startPushService();
  const { url } = await startServer({ PUSH_HOSTS: push.origin });
  const ann = await player("Ann", { baseURL: url, permissions: ["notifications"] });
  await handOut(ann, push.subscription);
  await giveTurnTo(ann);
  await ann.playTurn();
  await ann.button("Yes, tell me").click();
  await expect(ann.page.getByText("We will tell you on this device")).toBeInViewport();
  await ann.open("/settings");
  await expect(ann.button("Turn off for this device")).toBeVisible();
  push.close();
});

test("a device subscribes from the settings and is told of its turn, with a tab left open", async ({
  subscribed: { ann, push },
}) => {
  const game = await giveTurnTo(ann);
  await expect
    .poll(() => push.received, { timeout: 30_000 })
    .toMatchObject([{ title: "Your turn in your game with Bob", path: game }]);

  const devtools = await ann.page.context().newCDPSession(ann.page);
  const registered = new Promise<string>((resolve) =>
    devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations }) => registrations[0] && resolve(registrations[0].registrationId),
    ),
  );
  await devtools.send("ServiceWorker.enable");
  await ann.page
    .context()
    .serviceWorkers()[0]
    .evaluate(
      `self.shown = []; registration.showNotification = async (title, { data }) => shown.push([title, data]); 0`,
    );
  await devtools.send("ServiceWorker.deliverPushMessage", {
    origin: ann.url,
    registrationId: await registered,
    data: JSON.stringify(push.received[0]),
  });
  await expect
    .poll(() => ann.page.context().serviceWorkers()[0].evaluate("shown"))
    .toEqual([["Your turn in your game with Bob", game]]);
});

test("a subscription that the browser renews is sent again, and no other site can send one", async ({
  subscribed: { ann, push: old, spare: renewed },
}) => {
  const { endpoint, ...keys } = renewed.subscription;
  const askedKey = await ann.page.context().serviceWorkers()[0].evaluate(`(async () => {
    let key, work;
    PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
      key = applicationServerKey;
      return { toJSON: () => (${JSON.stringify({ endpoint, keys })}) };
    };
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: (given) => (work = given) }));
    await work;
    return key;
  })()`);

  await setHeld(ann, renewed.subscription.endpoint);

  const address = `${ann.url}/api/push-subscription`;
  const foreign = await ann.page.request.post(address, {
    form: old.subscription,
    headers: { origin: "https://example.net" },
  });
  const signedOut = await fetch(address, {
    method: "POST",
    body: new URLSearchParams(old.subscription),
    headers: { origin: ann.url },
  });
  expect([foreign.status(), signedOut.status]).toEqual([403, 401]);

  const game = await giveTurnTo(ann);
  await expect.poll(() => renewed.received, { timeout: 30_000 }).toMatchObject([{ path: game }]);
  expect([old.attempts, renewed.senderKey]).toEqual([0, askedKey]);
});

test("a page renews a subscription that the browser dropped in silence, or says that it cannot", async ({
  subscribed: { ann, push },
}) => {
  await setHeld(ann, "");
  await handOut(ann, { ...push.subscription, endpoint: `${push.origin}/renewed` });
  await ann.open("/rules");
  await expect
    .poll(async () => (await (await ann.page.request.get("/api/push-subscription")).json()).subscription)
    .toEqual({ endpoint: `${push.origin}/renewed`, hasLapsed: false });

  await setHeld(ann, "");
  await handOut(ann, null);
  await ann.open("/rules");
  await ann.link("Push alerts have stopped on this device. Turn them on again.").click();
  await expect(ann.button("Turn on for this device")).toBeVisible();
});

test("an app that starts at the address of an earlier release gets a session of its own too", async ({
  player,
  visitor,
}) => {
  const safari = await player("Ann");
  await safari.open("/");
  const app = await visitor("Ann", { storageState: await safari.page.context().storageState() });
  await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.open("/");
  await app.page.waitForFunction(() => localStorage.launched);
  await safari.button("Sign out").click();
  await expect(safari.link("Sign in")).toBeVisible();
  await app.open("/");
  await expect(app.heading).toContainText("Hello, ");
});

test("the manifest's icons exist", async ({ server }) => {
  const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ display: "standalone", icons: { length: 3 } });
  for (const { src } of manifest.icons)
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
});
