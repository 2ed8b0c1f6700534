import { chatServiceOf } from "@/lib/base/chat-address";
import type { Context } from "@/lib/base/context";
import type { Postponed } from "@/lib/base/job";
import { ServiceFault } from "@/lib/base/service-fault";
import { SECOND } from "@/lib/base/time";
import { chatBody, type ChatMessage } from "./chat-message";
import { postToService, retryTime } from "./service-request";

/** Replies that end an address under a status (400, 403) that otherwise concerns one message, or a ban that can be lifted. */
const ENDED = [
  // Slack
  /^(invalid_token|no_service(_id)?|no_active_hooks|no_team|team_disabled|user_not_found)$/,
  // Discord: the thread is deleted, or the address names a forum but no thread in it.
  /"code":\s*(10003|220001)\b/,
  // Teams gives the same code for a workflow that is only turned off.
  /WorkflowTriggerIsNotEnabled.*state 'Deleted'/s,
  // Mattermost
  /web\.incoming_webhook\.invalid\.app_error/,
];

/** "gone" says that the address will never work again, and "rejected" that this one message will not. */
export async function sendToChat(
  { settings, log, now }: Pick<Context, "settings" | "log" | "now">,
  address: string,
  message: ChatMessage,
): Promise<"posted" | "gone" | "rejected" | Postponed> {
  const service = chatServiceOf(settings, address);
  if (!service) return "gone";
  const body = chatBody(service, message);
  if (!body) return "rejected";

  const url = new URL(address);
  // Without it, Discord reports success even for a message that it does not save.
  if (service === "discord") url.searchParams.set("wait", "true");
  const { status, text, retryAfter } = await postToService("chat", url, {
    headers: { "Content-Type": "application/json" },
    body,
    timeout: 10 * SECOND,
  });

  if (status >= 200 && status < 300) return "posted";
  if (status === 408 || status === 429 || status >= 500) {
    const runAt = retryTime(retryAfter, now());
    if (runAt) return { runAt };
    throw new ServiceFault(`The chat service at ${url.host} answered ${status}.`);
  }
  const isGone = [401, 404, 410].includes(status) || ENDED.some((reply) => reply.test(text));
  log.warn({ status, host: url.host }, isGone ? "a chat's webhook has ended" : "a chat post was rejected");
  return isGone ? "gone" : "rejected";
}
