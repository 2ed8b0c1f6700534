import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { playOut } from "@/harness/http-player";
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

async function turnOn(player: Player, subscription: Record<string, string>) {
  await handOut(player, subscription);
  await player.open("/settings");
  await player.button("Turn on for this device").click();
  await expect(player.button("Turn off for this device")).toBeVisible();
}

const setHeld = ({ page }: Player, endpoint: string) =>
  page.evaluate((held) => (localStorage.held = held), endpoint);

test("a device subscribes from the settings and is told of its turn, with a tab left open", async ({
  player,
  startServer,
}) => {
  const push = await startPushService();
  const server = await startServer({ PUSH_HOSTS: push.origin });
  const ann = await player("Ann", { baseURL: server.url, permissions: ["notifications"] });
  await turnOn(ann, push.subscription);

  const bob = await player("Bob", { baseURL: server.url });
  const game = await bob.createGame({ players: "2" });
  await ann.join(game);
  await playOut(game, [await bob.overHttp()]);
  await expect
    .poll(() => push.received, { timeout: 30_000 })
    .toMatchObject([{ title: `Your turn in your game with ${bob.name}`, path: game }]);
  push.close();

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
    origin: server.url,
    registrationId: await registered,
    data: JSON.stringify(push.received[0]),
  });
  await expect
    .poll(() => ann.page.context().serviceWorkers()[0].evaluate("shown"))
    .toEqual([[`Your turn in your game with ${bob.name}`, game]]);
});

test("a subscription that the browser renews is sent again, and no other site can send one", async ({
  player,
  startServer,
}) => {
  const [old, renewed] = [await startPushService(), await startPushService()];
  const server = await startServer({ PUSH_HOSTS: `${old.origin},${renewed.origin}` });
  const ann = await player("Ann", { baseURL: server.url, permissions: ["notifications"] });
  await turnOn(ann, old.subscription);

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

  const address = `${server.url}/api/push-subscription`;
  const foreign = await ann.page.request.post(address, {
    form: old.subscription,
    headers: { origin: "https://example.net" },
  });
  const signedOut = await fetch(address, {
    method: "POST",
    body: new URLSearchParams(old.subscription),
    headers: { origin: server.url },
  });
  expect([foreign.status(), signedOut.status]).toEqual([403, 401]);

  const bob = await player("Bob", { baseURL: server.url });
  const game = await bob.createGame({ players: "2" });
  await ann.join(game);
  await playOut(game, [await bob.overHttp()]);
  await expect.poll(() => renewed.received, { timeout: 30_000 }).toMatchObject([{ path: game }]);
  expect([old.attempts, renewed.senderKey]).toEqual([0, askedKey]);
  for (const service of [old, renewed]) service.close();
});

test("a page renews a subscription that the browser dropped in silence, or says that it cannot", async ({
  player,
  startServer,
}) => {
  const push = await startPushService();
  const server = await startServer({ PUSH_HOSTS: push.origin });
  const ann = await player("Ann", { baseURL: server.url, permissions: ["notifications"] });
  await turnOn(ann, push.subscription);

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
  push.close();
});

test("an app that starts at the address of an earlier release gets a session of its own too", async ({
  player,
  visitor,
}) => {
  const safari = await player("Ann");
  const app = await visitor("Ann", { storageState: await safari.page.context().storageState() });
  await app.page.addInitScript(() => Object.assign(navigator, { standalone: true }));
  await app.open("/");
  await app.page.waitForFunction(() => localStorage.launched);
  await safari.button("Sign out").click();
  await expect(safari.link("Sign in")).toBeVisible();
  await app.open("/");
  await expect(app.heading).toHaveText("My games");
});

test("the manifest's icons exist", async ({ server }) => {
  const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ display: "standalone", icons: { length: 3 } });
  for (const { src } of manifest.icons)
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
});
