import type { Settings } from "./settings";

export type ChatService = "slack" | "discord" | "teams";

const WEBHOOKS: readonly { service: ChatService; host: RegExp; path: RegExp }[] = [
  // Slack's /triggers and /workflows addresses take a workflow's own variables, not a message.
  { service: "slack", host: /^hooks\.slack(-gov)?\.com$/, path: /^\/services\/\w+\/\w+\/\w+\/?$/ },
  {
    service: "discord",
    host: /^((ptb|canary)\.)?discord(app)?\.com$/,
    path: /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/,
  },
  // The connectors at webhook.office.com are left out, since Microsoft has retired them.
  {
    service: "teams",
    host: /^([\w-]+\.)+(environment\.api\.powerplatform|logic\.azure)\.com$/,
    path: /^(\/powerautomate\/automations\/direct(\/cu\/\w+)?)?\/workflows\/[\w-]+\/triggers\/[\w-]+\/paths\/invoke\/?$/,
  },
];

/** A webhook is an address that a visitor chose, so the server calls none but these. */
export function chatServiceOf(settings: Settings, address: string): ChatService | undefined {
  const url = URL.parse(address);
  if (!url || url.username || url.password) return undefined;
  const webhook = WEBHOOKS.find(({ path }) => path.test(url.pathname));
  // Not `url.origin`, which a blob: address borrows from the address inside it.
  if (settings.WEBHOOK_HOSTS.includes(`${url.protocol}//${url.host}`)) return webhook?.service ?? "slack";
  return url.protocol === "https:" && webhook?.host.test(url.host) ? webhook.service : undefined;
}
