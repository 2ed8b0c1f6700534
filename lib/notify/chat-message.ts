import type { ChatService } from "@/lib/base/chat-address";

/** The title and the lines hold players' names, and must stay plain text. The link is ours. */
export interface ChatMessage {
  readonly title: string;
  readonly lines: readonly string[];
  readonly link?: string;
}

/** Undefined if the message is too large for the service. */
type Format = (message: ChatMessage) => object | undefined;

const FORMATS: Readonly<Record<ChatService, Format>> = {
  slack: slackBody,
  discord: discordBody,
  teams: teamsBody,
};

/** Short enough for every service, however much of it is escaped. */
const LONGEST_TITLE = 300;
const LONGEST_SLACK_SECTION = 3000;
const LONGEST_DISCORD_CONTENT = 2000;
/** Teams takes 28 KB, and a UTF-16 unit is at most three bytes in either encoding. */
const LONGEST_TEAMS_CARD = 9000;

const SUPPRESS_EMBEDS = 4;
/** From an ASCII sign to its full-width form. */
const TO_FULL_WIDTH = 0xfee0;

/** The JSON to post, with as many of the first lines as fit. Undefined if even the title and link do not. */
export function chatBody(service: ChatService, message: ChatMessage): string | undefined {
  const title = oneLine(message.title.slice(0, LONGEST_TITLE));
  const lines = message.lines.map(oneLine);
  for (let count = lines.length; count >= 0; count--) {
    const body = FORMATS[service]({ title, lines: lines.slice(0, count), link: message.link });
    if (body) return JSON.stringify(body);
  }
  return undefined;
}

function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, " ")
    .trim();
}

function slackBody({ title, lines, link }: ChatMessage): object | undefined {
  const plain = [title, ...lines].join("\n");
  const text = escapeSlack(plain);
  if (text.length > LONGEST_SLACK_SECTION) return undefined;
  return {
    // Slack shows `text` only in notifications. Mattermost and Rocket.Chat show nothing else, and always as Markdown.
    text: codeBlock(plain) + (link ? `\n${link}` : ""),
    blocks: [
      { type: "section", text: { type: "plain_text", text, emoji: false } },
      ...(link ? [{ type: "section", text: { type: "mrkdwn", text: `<${escapeSlack(link)}>` } }] : []),
    ],
    unfurl_links: false,
    unfurl_media: false,
  };
}

function escapeSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

/** Some signs act even in a code block, where no escape suits all three services, so look-alikes take their place. */
function codeBlock(text: string): string {
  const inert = text.replace(/[`@<>&]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + TO_FULL_WIDTH));
  return ["```", inert, "```"].join("\n");
}

function discordBody({ title, lines, link }: ChatMessage): object | undefined {
  const rows = [`**${escapeDiscord(title)}**`, ...lines.map(escapeDiscord), ...(link ? [link] : [])];
  const content = rows.join("\n");
  if (content.length > LONGEST_DISCORD_CONTENT) return undefined;
  return { content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS };
}

/** Every ASCII sign, since even the dot of "1." starts a list, which would renumber players who are tied. */
function escapeDiscord(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

function teamsBody({ title, lines, link }: ChatMessage): object | undefined {
  const content = {
    type: "AdaptiveCard",
    version: "1.2",
    body: [teamsRow(title, "Bolder"), ...lines.map((line) => teamsRow(line))],
    actions: link ? [{ type: "Action.OpenUrl", title: new URL(link).host, url: link }] : [],
  };
  const body = {
    type: "message",
    attachments: [{ contentType: "application/vnd.microsoft.card.adaptive", contentUrl: null, content }],
  };
  return JSON.stringify(body).length > LONGEST_TEAMS_CARD ? undefined : body;
}

/** A TextRun has no Markdown, unlike a TextBlock. A zero-width space breaks up <at> and {{DATE()}}, which have no escape. */
function teamsRow(text: string, weight?: "Bolder"): object {
  return {
    type: "RichTextBlock",
    spacing: "None",
    inlines: [{ type: "TextRun", text: text.replace(/[<{]/g, "$&\u200b"), weight }],
  };
}
