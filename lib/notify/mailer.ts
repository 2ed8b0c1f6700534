import { createTransport } from "nodemailer";
import type { Context } from "@/lib/base/context";
import { offersMail } from "@/lib/base/settings";
import { SECOND } from "@/lib/base/time";

export interface Mail {
  readonly to: string;
  readonly subject: string;
  /** Plain text only, so nothing that a player typed can become markup. */
  readonly paragraphs: readonly string[];
  readonly headers?: Readonly<Record<string, string>>;
}

const TIMEOUT = 15 * SECOND;

/** Throws when it is worth trying again. */
export async function sendMail(
  { settings, log }: Context,
  { to, subject, paragraphs, headers }: Mail,
): Promise<void> {
  if (!offersMail(settings)) return;
  const url = new URL(settings.SMTP_URL);
  // Given a URL, nodemailer takes its options from there alone.
  for (const option of ["connectionTimeout", "greetingTimeout", "socketTimeout", "dnsTimeout"])
    url.searchParams.set(option, String(TIMEOUT));
  const transport = createTransport(url.href);
  try {
    await transport.sendMail({
      from: settings.MAIL_FROM ?? {
        name: "Mini Dice",
        address: `mini-dice@${new URL(settings.PUBLIC_URL).hostname}`,
      },
      to: { name: "", address: to },
      subject,
      text: `${paragraphs.join("\n\n")}\n`,
      headers: { "Auto-Submitted": "auto-generated", ...headers },
    });
  } catch (error) {
    const {
      responseCode = 0,
      command = "",
      code,
    } = error as { responseCode?: number; command?: string; code?: string };
    // A 5xx about this recipient or message is final. One about our login or sender is the operator's to
    // fix, and the mail waits for that.
    const isFinal = responseCode >= 500 && /^(RCPT|DATA)/.test(command);
    // The server's own words may quote the address, which does not belong in a log.
    const reason = [code, command, responseCode || undefined].filter(Boolean).join(" ");
    if (!isFinal) throw new Error(`Mail was not sent: ${reason}`);
    log.warn({ reason }, "mail was rejected for good");
  } finally {
    transport.close();
  }
}
