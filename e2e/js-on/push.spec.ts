import { expect, test } from "@/harness/browser/fixtures";
import { playOut } from "@/harness/http-player";
import { startPushService } from "@/harness/services/push-service";

test("a device subscribes from the settings and is told of its turn, with a tab left open", async ({
  player,
  startServer,
}) => {
  const push = await startPushService();
  const server = await startServer({ PUSH_HOSTS: push.origin });
  const ann = await player("Ann", { baseURL: server.url, permissions: ["notifications"] });
  // The browser's own push service is out of reach, so it is handed our loopback one.
  await ann.page.addInitScript(({ endpoint, ...keys }) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) }) as never;
  }, push.subscription);
  await ann.open("/settings");
  await ann.button("Turn on for this device").click();
  await expect(ann.button("Turn off for this device")).toBeVisible();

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
  await ann.page.addInitScript(({ endpoint, ...keys }) => {
    PushManager.prototype.subscribe = async () => ({ toJSON: () => ({ endpoint, keys }) }) as never;
  }, old.subscription);
  await ann.open("/settings");
  await ann.button("Turn on for this device").click();
  await expect(ann.button("Turn off for this device")).toBeVisible();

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

test("the manifest's icons exist", async ({ server }) => {
  const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ display: "standalone", icons: { length: 3 } });
  for (const { src } of manifest.icons)
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
});
