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

test("the manifest's icons exist", async ({ server }) => {
  const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(manifest).toMatchObject({ display: "standalone", icons: { length: 3 } });
  for (const { src } of manifest.icons)
    expect((await fetch(server.url + src)).headers.get("content-type")).toBe("image/png");
});
