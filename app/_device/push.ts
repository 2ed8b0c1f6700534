import type { PushState } from "@/lib/notify/push-subscriptions";

const ADDRESS = "/api/push-subscription";

export function canPush(): boolean {
  return "PushManager" in window && "serviceWorker" in navigator;
}

/** A new subscription, as the form that the server takes. */
async function subscribeBrowser(publicKey: string): Promise<FormData> {
  await navigator.serviceWorker.register("/service-worker.js");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old subscription may be for another key, and would then refuse a new one.
  await (await pushManager.getSubscription())?.unsubscribe();
  const { endpoint, keys } = (
    await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
  ).toJSON();
  const form = new FormData();
  for (const [name, value] of Object.entries({ endpoint, ...keys })) form.set(name, value ?? "");
  return form;
}

async function pushState(): Promise<PushState> {
  // Our own route's answer.
  return (await (await fetch(ADDRESS)).json()) as PushState;
}

/** Asks the player's leave, and gives a new subscription or the reason why there is none. */
export async function askForPush(): Promise<FormData | "blocked" | "unreachable"> {
  if ((await Notification.requestPermission()) !== "granted") return "blocked";
  return pushState()
    .then(({ publicKey }) => subscribeBrowser(publicKey))
    .catch(() => "unreachable" as const);
}

/**
 * Renews a subscription that the browser or its push service has dropped, of which an iPhone tells the service worker
 * nothing. If that fails, alerts are turned off for this device, so that the settings tell the truth.
 */
export async function checkSubscription(): Promise<"stopped" | undefined> {
  if (!canPush()) return undefined;
  const registration = await navigator.serviceWorker.getRegistration();
  // Most browsers have never turned alerts on, and are spared the request.
  if (!registration && Notification.permission !== "granted" && location.pathname !== "/settings")
    return undefined;
  const { publicKey, subscription } = await pushState();
  if (!subscription) return undefined;
  const held = await registration?.pushManager.getSubscription();
  if (held?.endpoint === subscription.endpoint && !subscription.hasLapsed) return undefined;

  const body = await subscribeBrowser(publicKey).catch(() => undefined);
  if (body && (await fetch(ADDRESS, { method: "POST", body })).status !== 400) return undefined;
  await fetch(ADDRESS, { method: "DELETE" });
  return "stopped";
}
