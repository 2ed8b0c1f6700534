// Shows pushed alerts. It caches nothing, so pages always come from the server.

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("push", (event) => {
  const { title, body, path, lang, dir } = event.data.json();
  // The tag makes a newer alert about a game replace the older one.
  event.waitUntil(
    self.registration.showNotification(title, {
      body,
      lang,
      dir,
      tag: path,
      renotify: true,
      icon: "/icon-192.png",
      data: path,
    }),
  );
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(openGame(event.notification.data));
});

self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(renew(event.newSubscription)));

// Some browsers bring the new subscription, and others only say that the old one is gone.
async function renew(renewed) {
  const address = "/api/push-subscription";
  const subscription =
    renewed ??
    (await self.registration.pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: (await (await fetch(address)).json()).publicKey,
    }));
  const { endpoint, keys } = subscription.toJSON();
  await fetch(address, { method: "POST", body: new URLSearchParams({ endpoint, ...keys }) });
}

async function openGame(path) {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const open = windows.find(({ url }) => new URL(url).pathname === path);
  await (open ? open.focus() : self.clients.openWindow(path));
}
