import { generateRequestDetails } from "web-push";
import type { Context } from "@/lib/base/context";
import type { Postponed, Payloads } from "@/lib/base/job";
import { ServiceFault } from "@/lib/base/service-fault";
import { DAY, SECOND } from "@/lib/base/time";
import { notificationOf, subjectOf } from "./alert";
import { classifyPushReply } from "./push-reply";
import { pushAuthorization } from "./push-token";
import { isAllowedEndpoint } from "./push-subscriptions";
import { postToService, retryTime } from "./service-request";

export async function pushAlert(
  context: Context,
  { alert, sessionId }: Payloads["push-alert"],
): Promise<Postponed | undefined> {
  const { store, settings } = context;
  const device = (await store.subscriptions.ofUser(alert.userId, context.now())).find(
    (candidate) => candidate.sessionId === sessionId,
  );
  const isWanted = (await store.users.byId(alert.userId))?.alertByPush;
  const notification = await notificationOf(context, alert);
  if (!device || !isWanted || !notification || !isAllowedEndpoint(settings, device.endpoint))
    return undefined;

  const url = new URL(device.endpoint);
  const { host, origin } = url;
  const { headers, body } = generateRequestDetails(
    { endpoint: device.endpoint, keys: device },
    JSON.stringify({ ...notification, topic: undefined }),
    {
      headers: { Authorization: pushAuthorization(context, origin) },
      TTL: (3 * DAY) / SECOND,
      // A dozing phone holds back all but "high", which RFC 8030 keeps for what cannot wait.
      urgency: ["over", "invitation", "club", "owner"].includes(alert.event) ? "normal" : "high",
      // A newer alert about a game or a club replaces one that has not reached the device yet.
      topic: subjectOf(alert),
    },
  );
  const { status, text, retryAfter } = await postToService("push", url, {
    headers,
    body: new Uint8Array(body),
    timeout: 15 * SECOND,
  });

  switch (classifyPushReply(status, text)) {
    case "accepted":
      return undefined;
    case "busy": {
      const runAt = retryTime(retryAfter, context.now());
      if (runAt) return { runAt };
      throw new ServiceFault(`The push service at ${host} answered ${status}.`);
    }
    case "bad-signature":
      throw new ServiceFault(
        `The push service at ${host} refused this server's signature (${status}). Check the clock and PUBLIC_URL.`,
      );
    case "gone":
      await store.subscriptions.lapse(device.endpoint);
      context.log.info({ status, host }, "a device's push subscription has ended");
      return undefined;
    case "rejected":
      context.log.warn({ status, host }, "a push was rejected for good");
      return undefined;
  }
}
