import { createECDH, hkdfSync } from "node:crypto";
import type { Subscription } from "@/db/queries/subscriptions";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { type Outcome, refuse } from "@/lib/base/refusals";
import type { Settings } from "@/lib/base/settings";

/** The push services of Chrome, Firefox, Safari and Edge. */
const KNOWN_SERVICES =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** An endpoint is an address that a visitor chose, so the server calls none but these. */
export function isAllowedEndpoint(settings: Settings, endpoint: string): boolean {
  const url = URL.parse(endpoint);
  if (!url || url.username || url.password) return false;
  return (
    settings.PUSH_HOSTS.includes(url.origin) || (url.protocol === "https:" && KNOWN_SERVICES.test(url.host))
  );
}

/** The server's push identity. It is derived from the installation's secret, so every server has the same one. */
export function pushKeys({ secret }: Context): { publicKey: string; privateKey: string } {
  const privateKey = Buffer.from(hkdfSync("sha256", secret, "", "mini-dice push key", 32));
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return { publicKey: curve.getPublicKey("base64url"), privateKey: privateKey.toString("base64url") };
}

export async function subscribe(
  context: Context,
  viewer: Viewer,
  input: Omit<Subscription, "sessionId">,
): Promise<Outcome<null>> {
  if (!isAllowedEndpoint(context.settings, input.endpoint)) return refuse("unknown-push-service");
  await context.store.subscriptions.save({ ...input, sessionId: viewer.sessionId });
  await context.store.users.setPreferences(viewer.id, { alertByPush: true });
  return null;
}

/** The browser does this unasked, so it turns nothing on that the player has left or turned off. */
export async function renewSubscription(
  { settings, store }: Context,
  { sessionId }: Viewer,
  input: Omit<Subscription, "sessionId">,
): Promise<Outcome<null>> {
  if (!isAllowedEndpoint(settings, input.endpoint)) return refuse("unknown-push-service");
  if (await store.subscriptions.ofSession(sessionId)) await store.subscriptions.save({ ...input, sessionId });
  return null;
}

/** What a browser compares its own subscription with. */
export interface PushState {
  /** The key to subscribe with. */
  readonly publicKey: string;
  /** Absent unless alerts were turned on for this device. The push service has disowned a lapsed one. */
  readonly subscription?: { readonly endpoint: string; readonly hasLapsed: boolean };
}

export async function viewPushState(context: Context, viewer: Viewer | undefined): Promise<PushState> {
  const stored = viewer && (await context.store.subscriptions.ofSession(viewer.sessionId));
  return {
    publicKey: pushKeys(context).publicKey,
    subscription: stored && { endpoint: stored.endpoint, hasLapsed: stored.auth === "" },
  };
}

export function unsubscribeDevice(context: Context, viewer: Viewer): Promise<void> {
  return context.store.subscriptions.removeForSession(viewer.sessionId);
}
