export type PushResult = "accepted" | "busy" | "bad-signature" | "gone" | "rejected";

/** The subscription was made for another key, as after a new AUTH_SECRET. Apple says so with 400, Mozilla with 401. */
const OTHER_KEY = /mismatch|do(es)? not correspond/i;
/** Our token is at fault, which says nothing against the subscription. */
const BAD_TOKEN = /jwt|BadAuthorizationHeader|BadVapidPublicKey/i;

/** A push service's reply, by RFC 8030, RFC 8292 and the vendors' habits. */
export function classifyPushReply(status: number, body: string): PushResult {
  if (status >= 200 && status < 300) return "accepted";
  // 406 is how Microsoft throttles.
  if ([406, 408, 429].includes(status) || status >= 500) return "busy";
  if (status === 404 || status === 410 || (status >= 400 && OTHER_KEY.test(body))) return "gone";
  if (status === 401 || BAD_TOKEN.test(body)) return "bad-signature";
  return status === 403 ? "gone" : "rejected";
}
