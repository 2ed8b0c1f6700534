import { generateRequestDetails } from "web-push";
import type { Context } from "@/lib/base/context";
import type { Later, Payloads } from "@/lib/base/job";
import { DAY, SECOND } from "@/lib/base/time";
import { notificationOf } from "./alert";
import { isAllowedEndpoint, pushKeys } from "./subscribe";

export async function pushAlert(
  context: Context,
  { alert, sessionId }: Payloads["push-alert"],
): Promise<Later | undefined> {
  const { store, settings } = context;
  const device = (await store.subscriptions.ofUser(alert.userId, context.now())).find(
    (candidate) => candidate.sessionId === sessionId,
  );
  const isWanted = (await store.users.byId(alert.userId))?.alertByPush;
  const notification = await notificationOf(context, alert);
  if (!device || !isWanted || !notification || !isAllowedEndpoint(settings, device.endpoint))
    return undefined;

  const { headers, body } = generateRequestDetails(
    { endpoint: device.endpoint, keys: device },
    JSON.stringify(notification),
    {
      // Push services want a contact, and refuse one on localhost.
      vapidDetails: {
        ...pushKeys(context),
        subject: settings.PUBLIC_URL?.startsWith("https:")
          ? settings.PUBLIC_URL
          : "mailto:mini-dice@example.org",
      },
      TTL: (3 * DAY) / SECOND,
      // A newer alert about a game replaces one that has not reached the device yet.
      topic: alert.gameId,
    },
  );
  // Redirects are not followed, since one could lead to a host that is not allowed.
  const response = await fetch(device.endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.timeout(15 * SECOND),
  });
  await response.body?.cancel();

  const { status } = response;
  const wait = Number(response.headers.get("retry-after")) * SECOND;
  if (status === 429 || status >= 500) {
    if (wait > 0) return { runAt: context.now() + Math.ceil(Math.min(wait, DAY)) };
    throw new Error(`The push service answered ${status}`);
  }
  if (status === 404 || status === 410) await store.subscriptions.removeForSession(sessionId);
  else if (!response.ok) context.log.warn({ status }, "a push was rejected for good");
  return undefined;
}
