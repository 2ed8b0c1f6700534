import { PASSWORD_SPELLING } from "@/lib/base/smtp-url";

/** The fields of nodemailer's errors. */
interface SmtpError {
  readonly message: string;
  readonly code?: string;
  readonly command?: string;
  readonly response?: string;
  readonly responseCode?: number;
}

export interface MailFailure {
  /** The address is no good, so trying again cannot help. */
  readonly isBadRecipient: boolean;
  readonly cause: string;
  readonly remedy: string;
}

/** RFC 3463: no such mailbox or domain, bad syntax, ambiguous, moved or disabled. RFC 7505: takes no mail. */
const BAD_RECIPIENT = ["5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.2.1", "5.1.10"];
/** Statuses that say no more than the reply code before them. */
const VAGUE = ["5.0.0", "5.1.0", "5.5.0"];
const BAD_RECIPIENT_REPLIES = [501, 550, 551, 553, 556];
/** RFC 5321 gives 550 to a missing mailbox and to policy alike, so without a status only the words tell. */
const BLAMES_SENDER =
  /relay|auth|log ?in|sender|quota|limit|too many|exceed|spam|block|listed|polic|denied|not permitted|tls|rcpthosts/i;

/** The first that fits the cause is given. */
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^EAUTH/, `Check the login in SMTP_URL: ${PASSWORD_SPELLING}.`],
  [/^(EENVELOPE|EMESSAGE)/, "Check that the login in SMTP_URL may send as MAIL_FROM, and has quota left."],
  [/^EDNS/, "Check the host name in SMTP_URL."],
  [
    /certificate|altnames/i,
    "Use the host name on the server's certificate, renew it, or name its authority's file in NODE_EXTRA_CA_CERTS.",
  ],
  [
    /^ETLS|SSL routines|greeting/i,
    "Check the scheme and port in SMTP_URL: smtps:// usually goes with 465, and smtp:// with 587.",
  ],
];

export function parseMailFailure(error: unknown, smtpUrl: string): MailFailure {
  const { message, code, command = "", response = "", responseCode = 0 } = error as SmtpError;
  const status = /^\d{3}[ -]#?(\d\.\d+\.\d+)/.exec(response)?.[1];
  const isBadRecipient =
    status && !VAGUE.includes(status)
      ? responseCode >= 500 && /^(RCPT|DATA)/.test(command) && BAD_RECIPIENT.includes(status)
      : command.startsWith("RCPT") &&
        BAD_RECIPIENT_REPLIES.includes(responseCode) &&
        !BLAMES_SENDER.test(redact(response, smtpUrl));
  const cause = `${[code, command].filter(Boolean).join(" ")}: ${redact(message, smtpUrl)}`;
  const remedy = isBadRecipient
    ? "Check the recipient's address."
    : (REMEDIES.find(([sign]) => sign.test(cause))?.[1] ??
      "Check the host and port in SMTP_URL, and that the mail server runs and no firewall is in the way.");
  return { isBadRecipient, cause, remedy };
}

/** A server's words may quote an address, the login, or a link from the message. */
function redact(words: string, smtpUrl: string): string {
  const url = new URL(smtpUrl);
  const [user, password] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  const encoded = [`\0${user}\0${password}`, password].map((text) => Buffer.from(text).toString("base64"));
  return (password ? [...encoded, password] : [])
    .reduce((text, secret) => text.replaceAll(secret, "…"), words.slice(0, 2000))
    .replace(/\S+@\S+|(?<=\/)[0-9a-z-]{20,}/g, "…")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, 300);
}
