import type { Settings } from "@/lib/base/settings";
import { risksPassword } from "@/lib/base/smtp-url";

/** Settings that are valid but can hardly be meant, each with its remedy. */
export function settingWarnings({ SMTP_URL, PUBLIC_URL }: Settings): string[] {
  if (!SMTP_URL) return [];
  return [
    !PUBLIC_URL && "mail stays off until PUBLIC_URL is set too",
    risksPassword(SMTP_URL) &&
      "the password in SMTP_URL goes out in the clear if the mail server offers no TLS: use smtps://, or add ?requireTLS=true",
  ].filter((warning) => warning !== false);
}
