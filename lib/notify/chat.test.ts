import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { startChatService } from "@/harness/services/chat-service";
import { type ChatService, chatServiceOf } from "@/lib/base/chat-address";
import { ServiceFault } from "@/lib/base/service-fault";
import { readSettings } from "@/lib/base/settings";
import type { ChatMessage } from "./chat-message";
import { sendToChat } from "./chat-send";

const SERVICES = ["slack", "discord", "teams"] as const;
const LINK = "https://dice.test/clubs/a";
const RESULTS = { title: "Friday Club", lines: ["1. Ann 231", "1. Zoë 231"], link: LINK };
const WORKFLOW = "workflows/0a1b/triggers/manual/paths/invoke?api-version=1&sig=x";

async function start() {
  const chat = await startChatService();
  onTestFinished(chat.close);
  const logged: string[] = [];
  const context = {
    settings: readSettings({ WEBHOOK_HOSTS: chat.origin }),
    log: pino({}, { write: (line) => void logged.push(line) }),
    now: () => 1_000_000,
  };
  const send = (service: ChatService, message: ChatMessage = RESULTS) =>
    sendToChat(context, chat.addressOf(service), message);
  return { chat, context, logged, send };
}

test.each([
  ["https://hooks.slack.com/services/T0/B0/x", "slack"],
  ["https://discord.com/api/webhooks/1/a-b_c", "discord"],
  ["https://ptb.discordapp.com/api/v10/webhooks/1/x?thread_id=2", "discord"],
  [
    `https://a.0b.environment.api.powerplatform.com:443/powerautomate/automations/direct/${WORKFLOW}`,
    "teams",
  ],
  [
    `https://a.0b.environment.api.powerplatform.com/powerautomate/automations/direct/cu/09/${WORKFLOW}`,
    "teams",
  ],
  [`https://prod-05.westeurope.logic.azure.com/${WORKFLOW}`, "teams"],
  ["https://chat.example.org/hooks/x", "slack"],
  ["https://chat.example.org/api/webhooks/1/x", "discord"],
  [`https://chat.example.org/${WORKFLOW}`, "teams"],
])("%s is a webhook in the format of %s", (address, service) => {
  expect(chatServiceOf(readSettings({ WEBHOOK_HOSTS: "chat.example.org" }), address)).toBe(service);
});

test.each([
  "hooks.slack.com/services/T0/B0/x",
  "http://hooks.slack.com/services/T0/B0/x",
  "https://hooks.slack.com:8443/services/T0/B0/x",
  "https://hooks.slack.com.example.org/services/T0/B0/x",
  "https://ann@hooks.slack.com/services/T0/B0/x",
  "https://hooks.slack.com/triggers/T0/1/x",
  "https://hooks.slack.com/api/webhooks/1/x",
  "https://discord.com/channels/1/2",
  "https://discord.com/api/webhooks/1/x/github",
  `https://notlogic.azure.com/${WORKFLOW}`,
  "https://firm.webhook.office.com/webhookb2/a/IncomingWebhook/b/c",
  "http://chat.example.org/hooks/x",
  "https://:secret@chat.example.org/hooks/x",
  "blob:https://chat.example.org/hooks/x",
])("%s is no webhook", (address) => {
  expect(chatServiceOf(readSettings({ WEBHOOK_HOSTS: "chat.example.org" }), address)).toBeUndefined();
});

test("a bad WEBHOOK_HOSTS is refused by name", () => {
  expect(() => readSettings({ WEBHOOK_HOSTS: "ftp://chat.example.org" })).toThrow(
    "WEBHOOK_HOSTS must be a list of hosts such as service.example.org",
  );
});

test.each(SERVICES)("%s shows the title, the lines and the link", async (service) => {
  const { chat, send } = await start();
  expect(await send(service)).toBe("posted");
  expect(chat.received).toMatchObject([
    { service, text: "Friday Club\n1. Ann 231\n1. Zoë 231\nhttps://dice.test/clubs/a" },
  ]);
});

test.each(SERVICES)("%s shows names that look like markup as they were typed", async (service) => {
  const { chat, send } = await start();
  const names =
    "@everyone <!channel> <@123> <at>x</at> *a* [a](b) ``` :smile: &lt; \\_ {{DATE(2017-02-14T06:00:00Z)}} 🎲";
  await send(service, { title: names, lines: [names] });
  expect(chat.received[0].text).toBe(`${names}\n${names}`);
});

test.each(SERVICES)("a name cannot start a line of its own on %s", async (service) => {
  const { chat, send } = await start();
  await send(service, { title: "Club", lines: ["Ann\r\n1. Bob\u2028999"] });
  expect(chat.received[0].text).toBe("Club\nAnn 1. Bob 999");
});

test("Slack is told to draw no emoji and no preview", async () => {
  const { chat, send } = await start();
  await send("slack");
  expect(chat.received[0].body).toMatchObject({
    blocks: [
      { text: { type: "plain_text", emoji: false } },
      { text: { text: "<https://dice.test/clubs/a>" } },
    ],
    unfurl_links: false,
    unfurl_media: false,
  });
});

test("Mattermost and Rocket.Chat get a code block that a name can neither close nor mention anyone from", async () => {
  const { chat, send } = await start();
  await send("slack", { title: "@all", lines: ["```", "<!here> @channel"], link: LINK });
  expect(chat.received[0].body).toMatchObject({
    text: "```\n＠all\n｀｀｀\n＜!here＞ ＠channel\n```\nhttps://dice.test/clubs/a",
  });
});

test("Discord is told to mention no one and to draw no list, emoji or preview", async () => {
  const { chat, send } = await start();
  await send("discord", { title: "Club", lines: ["1. :smile:"] });
  expect(chat.received[0].body).toEqual({
    content: "**Club**\n1\\. \\:smile\\:",
    allowed_mentions: { parse: [] },
    flags: 4,
  });
});

test("Discord is asked to confirm a post, in the thread that the address names", async () => {
  const { chat, context } = await start();
  await sendToChat(context, `${chat.addressOf("discord")}?thread_id=7`, RESULTS);
  expect(chat.requests).toEqual(["/api/webhooks/1234/secret?thread_id=7&wait=true"]);
});

test.each([
  ["slack", "&".repeat(120), 4],
  ["discord", "*".repeat(120), 8],
  ["teams", "骰".repeat(1000), 7],
] as const)(
  "a post too large for %s loses its last lines and keeps its link",
  async (service, line, kept) => {
    const { chat, send } = await start();
    await send(service, { title: "Club", lines: [...Array(24).fill(line), "last"], link: LINK });
    expect(chat.received[0].text.split("\n")).toEqual(["Club", ...Array(kept).fill(line), LINK]);
  },
);

test.each(SERVICES)("%s takes a post whose title alone would be too large", async (service) => {
  const { send } = await start();
  expect(await send(service, { title: "<".repeat(30_000), lines: [] })).toBe("posted");
});

test.each(SERVICES)("a webhook that was deleted on %s is gone", async (service) => {
  const { chat, send } = await start();
  chat.replyNext(service, "deleted");
  expect(await send(service)).toBe("gone");
});

test.each([
  ["slack", "bad-token", "gone"],
  ["slack", "archived", "gone"],
  ["slack", "prohibited", "rejected"],
  ["slack", "invalid", "rejected"],
  ["slack", [400, { id: "web.incoming_webhook.invalid.app_error" }], "gone"],
  ["discord", "bad-token", "gone"],
  ["discord", "forum", "gone"],
  ["discord", "invalid", "rejected"],
  ["teams", "bad-token", "gone"],
  ["teams", "turned-off", "rejected"],
  ["teams", "invalid", "rejected"],
] as const)("%s's reply %j means %s", async (service, reply, result) => {
  const { chat, send } = await start();
  chat.replyNext(service, reply);
  expect(await send(service)).toBe(result);
});

test.each(SERVICES)("a rate limit on %s postpones the post by the stated wait", async (service) => {
  const { chat, send } = await start();
  chat.replyNext(service, "rate-limit");
  expect(await send(service)).toEqual({ runAt: 1_030_000 });
});

test.each([
  ["server-error", 500],
  [[429, ""], 429],
] as const)("the reply %j is a fault that names only the host", async (reply, status) => {
  const { chat, send } = await start();
  chat.replyNext("slack", reply);
  await expect(send("slack")).rejects.toEqual(
    new ServiceFault(`The chat service at ${new URL(chat.origin).host} answered ${status}.`),
  );
});

test("a service that is down is a fault that names only the host", async () => {
  const { chat, send } = await start();
  chat.close();
  await expect(send("teams")).rejects.toEqual(
    new ServiceFault(`The chat service at ${new URL(chat.origin).host} cannot be reached (ECONNREFUSED).`),
  );
});

test("a refusal is logged without the address's secret", async () => {
  const { chat, logged, send } = await start();
  chat.replyNext("slack", "deleted");
  await send("slack");
  expect(logged).toEqual([expect.not.stringContaining("secret")]);
});

test("a redirect is not followed", async () => {
  const { chat, send } = await start();
  chat.replyNext("slack", [307, "", { Location: chat.addressOf("slack") }]);
  expect([await send("slack"), chat.requests.length]).toEqual(["rejected", 1]);
});

test("an address that is no longer allowed is gone, and is not called", async () => {
  const { chat, context } = await start();
  const result = await sendToChat(
    { ...context, settings: readSettings({}) },
    chat.addressOf("slack"),
    RESULTS,
  );
  expect([result, chat.requests]).toEqual(["gone", []]);
});

test.each([
  ["slack", { blocks: [] }, 400],
  ["discord", { content: "a".repeat(2001) }, 400],
  ["teams", { text: "a" }, 400],
  ["teams", { text: "a".repeat(30_000) }, 413],
] as const)(
  "the stand-in for %s refuses a body of the wrong shape or size",
  async (service, body, status) => {
    const { chat } = await start();
    const response = await fetch(chat.addressOf(service), {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    });
    expect(response.status).toBe(status);
  },
);
