// nodemailer under another name, since next-auth, whose mail we do not use, would hold it to a version with advisories.
import { createTransport, type Transporter } from "nodemailer-current";
import type { Context } from "@/lib/base/context";
import { ServiceFault } from "@/lib/base/service-fault";
import { offersMail, type Settings } from "@/lib/base/settings";
import { MINUTE, SECOND } from "@/lib/base/time";
import type { Words } from "@/lib/words/words";
import { mailHtml, mailText, type Paragraph } from "./mail-body";
import { type MailFailure, parseMailFailure } from "./mail-failure";

export interface Mail {
  readonly to: string;
  readonly subject: string;
  readonly paragraphs: readonly Paragraph[];
  readonly words: Words;
  readonly headers?: Readonly<Record<string, string>>;
}

type MailSettings = Settings & { readonly SMTP_URL: string; readonly PUBLIC_URL: string };
type Timeouts = Readonly<Record<"connectionTimeout" | "greetingTimeout" | "socketTimeout", number>>;

/** RFC 5321, 4.5.3.2. A client that gives up on the last reply sends a delivered message again. */
const DELIVERY: Timeouts = {
  // It covers the wait for the greeting too.
  connectionTimeout: 5 * MINUTE,
  greetingTimeout: 5 * MINUTE,
  socketTimeout: 10 * MINUTE,
};
/** For an operator who is waiting, while no message is at stake. */
const CHECK: Timeouts = {
  connectionTimeout: 15 * SECOND,
  greetingTimeout: 15 * SECOND,
  socketTimeout: 30 * SECOND,
};

/** Throws unless the mail was taken or its address is no good. All else is the operator's to fix, and the mail waits. */
export async function sendMail({ settings, log }: Context, mail: Mail): Promise<void> {
  if (!offersMail(settings)) return;
  const failure = await deliver(settings, mail);
  if (!failure) return;
  if (!failure.isBadRecipient)
    throw new ServiceFault(`Mail was not sent (${failure.cause}). ${failure.remedy}`);
  log.warn({ reason: failure.cause }, "mail was rejected for good");
}

/**
 * Readers decode whatever looks like an encoded word (RFC 2047), and nodemailer passes such ASCII on as it is. Encoded
 * once more, it comes out as it went in. Ten characters always fit into a word.
 */
function escapeEncodedWords(subject: string): string {
  if (!subject.includes("=?")) return subject;
  return subject
    .replace(/.{1,10}/gsu, (part) => ` =?UTF-8?B?${Buffer.from(part).toString("base64")}?=`)
    .trim();
}

export function deliver(
  settings: MailSettings,
  { to, subject, paragraphs, words, headers }: Mail,
): Promise<MailFailure | undefined> {
  return withTransport(settings.SMTP_URL, DELIVERY, (transport) =>
    transport.sendMail({
      from: settings.MAIL_FROM ?? {
        name: "Mini Dice",
        address: `mini-dice@${new URL(settings.PUBLIC_URL).hostname}`,
      },
      to: { name: "", address: to },
      subject: escapeEncodedWords(subject),
      text: mailText(paragraphs),
      html: mailHtml(words, paragraphs),
      headers: { "Auto-Submitted": "auto-generated", ...headers },
    }),
  );
}

/** Connects and logs in, and sends nothing. */
export function checkMailServer(smtpUrl: string): Promise<MailFailure | undefined> {
  return withTransport(smtpUrl, CHECK, (transport) => transport.verify());
}

async function withTransport(
  smtpUrl: string,
  timeouts: Timeouts,
  use: (transport: Transporter) => Promise<unknown>,
): Promise<MailFailure | undefined> {
  const url = new URL(smtpUrl);
  // Given a URL, nodemailer takes its options from there alone.
  for (const [option, value] of Object.entries(timeouts)) url.searchParams.set(option, String(value));
  const transport = createTransport(url.href);
  try {
    await use(transport);
    return undefined;
  } catch (error) {
    return parseMailFailure(error, smtpUrl);
  } finally {
    transport.close();
  }
}
