import { LRUCache } from "lru-cache";
import { getVapidHeaders } from "web-push";
import type { Context } from "@/lib/base/context";
import { HOUR } from "@/lib/base/time";
import { pushKeys } from "./push-subscriptions";

/** Apple asks for one new token an hour at most. A token is valid for twelve. */
const REUSED_FOR = 3 * HOUR;

const tokens = new LRUCache<string, { readonly header: string; readonly madeAt: number }>({ max: 100 });

/** The Authorization header that proves to a push service who is sending. */
export function pushAuthorization(context: Context, service: string): string {
  const { PUBLIC_URL } = context.settings;
  // Push services want a contact, and refuse one on localhost.
  const contact = PUBLIC_URL?.startsWith("https:") ? PUBLIC_URL : "mailto:mini-dice@example.org";
  const { publicKey, privateKey } = pushKeys(context);
  const key = [service, contact, publicKey].join(" ");
  const kept = tokens.get(key);
  // Either way, since a clock that was wrong may have been put back.
  if (kept && Math.abs(context.now() - kept.madeAt) < REUSED_FOR) return kept.header;
  const header = getVapidHeaders(service, contact, publicKey, privateKey, "aes128gcm").Authorization;
  tokens.set(key, { header, madeAt: context.now() });
  return header;
}
