import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { z } from "zod";
import type { ChatService } from "@/lib/base/chat-address";

type Reply = readonly [status: number, body: string | object, headers?: Record<string, string>];

const PATHS: Record<ChatService, string> = {
  slack: "/services/T0000/B0000/secret",
  discord: "/api/webhooks/1234/secret",
  teams:
    "/powerautomate/automations/direct/workflows/0a1b/triggers/manual/paths/invoke?api-version=1&sig=secret",
};

const WAIT = { "Retry-After": "30" };
const notEnabled = (state: string) => ({
  error: {
    code: "WorkflowTriggerIsNotEnabled",
    message: `Could not execute workflow '0a1b' trigger 'manual' with state '${state}': trigger is not enabled.`,
  },
});

const REPLIES = {
  slack: {
    invalid: [400, "invalid_payload"],
    deleted: [404, "no_service"],
    "bad-token": [403, "invalid_token"],
    "rate-limit": [429, "rate_limited", WAIT],
    "server-error": [500, "rollup_error"],
    archived: [410, "channel_is_archived"],
    prohibited: [403, "action_prohibited"],
  },
  discord: {
    invalid: [400, { message: "Invalid Form Body", code: 50035 }],
    deleted: [404, { message: "Unknown Webhook", code: 10015 }],
    "bad-token": [401, { message: "Invalid Webhook Token", code: 50027 }],
    "rate-limit": [429, { message: "You are being rate limited.", retry_after: 29.5, global: false }, WAIT],
    "server-error": [502, "Bad Gateway"],
    forum: [400, { message: "A forum needs a thread_name or thread_id", code: 220001 }],
  },
  teams: {
    invalid: [400, { error: { code: "InvalidRequestContent" } }],
    deleted: [400, notEnabled("Deleted")],
    "bad-token": [401, { error: { code: "AuthorizationFailed" } }],
    "rate-limit": [429, { error: { code: "WorkflowRequestsThrottled" } }, WAIT],
    "server-error": [502, { error: { code: "NoResponse" } }],
    "turned-off": [400, notEnabled("Disabled")],
  },
} as const satisfies Record<ChatService, Record<string, Reply>>;

type ReplyName<Service extends ChatService> = { [S in Service]: keyof (typeof REPLIES)[S] & string }[Service];

const slackText = z.object({ type: z.enum(["plain_text", "mrkdwn"]), text: z.string().min(1).max(3000) });
const teamsRow = z.object({
  type: z.literal("RichTextBlock"),
  inlines: z.array(z.object({ type: z.literal("TextRun"), text: z.string() })),
});
const teamsCard = z.object({
  type: z.literal("AdaptiveCard"),
  version: z.string(),
  body: z.array(teamsRow),
  actions: z.array(z.object({ type: z.literal("Action.OpenUrl"), url: z.url() })).default([]),
});

/** From a body to the rows that a reader sees. Markup that is not escaped loses its signs, as it would on screen. */
const READERS: Record<ChatService, z.ZodType<string[]>> = {
  slack: z
    .object({
      text: z.string().min(1),
      blocks: z.array(z.object({ type: z.literal("section"), text: slackText })).max(50),
    })
    .transform(({ blocks }) =>
      blocks.map(({ text: { text } }) =>
        text.replace(/[<>]/g, "").replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&"),
      ),
    ),
  discord: z
    .object({ content: z.string().min(1).max(2000) })
    .transform(({ content }) => [content.replace(/(https?:\/\/\S+)|\\([^a-z\d\s])|[*_~`|<>[\]]/gi, "$1$2")]),
  teams: z
    .object({
      type: z.literal("message"),
      attachments: z.tuple([
        z.object({ contentType: z.literal("application/vnd.microsoft.card.adaptive"), content: teamsCard }),
      ]),
    })
    .transform(({ attachments: [{ content }] }) => [
      ...content.body
        .map(({ inlines }) => inlines.map(({ text }) => text).join(""))
        .map((row) => row.replace(/<\/?at>|\{\{(DATE|TIME)\(.*?\)\}\}|\u200b/g, "")),
      ...content.actions.map(({ url }) => url),
    ]),
};

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Slack, Discord and Teams in one, on loopback. It knows only the parts of each format that Mini Dice uses. */
export async function startChatService() {
  const received: { service: ChatService; body: unknown; text: string }[] = [];
  /** The path and query of every request, taken or not. */
  const requests: string[] = [];
  const queued: Record<ChatService, Reply[]> = { slack: [], discord: [], teams: [] };

  function answer(url: URL, contentType: string | undefined, sent: string): Reply {
    const service = (Object.keys(PATHS) as ChatService[]).find(
      (candidate) => PATHS[candidate].split("?")[0] === url.pathname,
    );
    if (!service) return [404, ""];
    const next = queued[service].shift();
    if (next) return next;
    if (service === "teams" && Buffer.byteLength(sent) > 28 * 1024) return [413, ""];
    const body = parseJson(sent);
    const rows = READERS[service].safeParse(body).data;
    if (!rows || !contentType?.startsWith("application/json")) return REPLIES[service].invalid;
    received.push({ service, body, text: rows.join("\n") });
    if (service === "discord")
      return url.searchParams.get("wait") === "true" ? [200, { id: "1" }] : [204, ""];
    return service === "slack" ? [200, "ok"] : [202, ""];
  }

  const server = createServer(async (request, response) => {
    requests.push(request.url!);
    const url = new URL(request.url!, origin);
    const [status, body, headers] = answer(url, request.headers["content-type"], await readText(request));
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    origin,
    received,
    requests,
    addressOf: (service: ChatService) => origin + PATHS[service],
    /** Each reply, named or spelt out, answers one request to that service. */
    replyNext<Service extends ChatService>(
      service: Service,
      ...replies: (ReplyName<Service> | Reply)[]
    ): void {
      const named: Record<string, Reply> = REPLIES[service];
      queued[service].push(...replies.map((reply) => (typeof reply === "string" ? named[reply]! : reply)));
    },
    close: () => void server.close(),
  };
}
