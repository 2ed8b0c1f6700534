import { z } from "zod";
import { resolveFolder, unquoteSetting, hasShellSyntax } from "./unquote-setting";
import { OperatorError } from "./operator-error";
import { risksPassword, smtpUrl } from "./smtp-url";
import { normalizeKeyword } from "./text";

function integer(min: number, max: number): z.ZodType<number, string> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z
    .string()
    .transform((text) => Number(normalizeKeyword(text)))
    .pipe(z.number({ error }).int({ error }).min(min, { error }).max(max, { error }));
}

const publicUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://dice.example.org", abort: true })
  .refine(
    (url) => new URL(url).pathname === "/",
    "cannot have a path: Mini Dice needs a host name of its own",
  )
  .transform((url) => new URL(url).origin);

/** A bare host means HTTPS. */
const origins = z
  .string()
  .default("")
  .transform((list) =>
    list
      .split(/[\s,"']+/)
      .filter(Boolean)
      .map((host) => (host.includes("://") ? host : `https://${host}`)),
  )
  .pipe(
    z.array(
      z
        .url({ protocol: /^https?$/, error: "must be a list of hosts such as service.example.org" })
        .transform((url) => new URL(url).origin),
    ),
  );

const SWITCHES: Readonly<Record<string, string>> = {
  on: "on",
  true: "on",
  yes: "on",
  1: "on",
  off: "off",
  false: "off",
  no: "off",
  0: "off",
};
const onUnlessOff = z
  .string()
  .transform((text) => SWITCHES[normalizeKeyword(text)] ?? text)
  .pipe(z.enum(["on", "off"], "must be on or off"))
  .default("on");
const PROVIDER_SETTINGS = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;

/** Every setting, by its environment variable. docs/hosting.md explains them. */
const schema = z
  .object({
    PORT: integer(0, 65535).default(3000),
    HOST: z
      .string()
      .toLowerCase()
      .transform((host) => host.replace(/^\[(.*)\]$/, "$1"))
      .default("127.0.0.1"),
    DATA_DIR: z.string(),
    BACKUPS_KEPT: integer(0, 365).optional(),
    PUBLIC_URL: publicUrl.optional(),
    AUTH_SECRET: z.string().min(16, "must have at least 16 characters").optional(),
    DATABASE_URL: z
      .string()
      .regex(/^postgres(ql)?:\/\//i, "must be an address such as postgres://user:password@host/database")
      .optional(),
    SMTP_URL: smtpUrl.optional(),
    MAIL_FROM: z
      .string()
      .regex(/^[^\r\n][^\r\n@]*@[^\r\n]+$/, "must be a mail address")
      .optional(),
    MAIL_DELAY_SECONDS: integer(0, 86_400).default(60),
    PUSH_HOSTS: origins,
    WEBHOOK_HOSTS: origins,
    OIDC_ISSUER: z
      .url({ protocol: /^https?$/, error: "must be an address such as https://id.example.org" })
      .optional(),
    OIDC_CLIENT_ID: z.string().optional(),
    OIDC_CLIENT_SECRET: z.string().optional(),
    OIDC_NAME: z.string().max(40, "must have at most 40 characters").optional(),
    TRUSTED_PROXIES: integer(0, 10).default(0),
    REQUESTS_PER_MINUTE: integer(1, 100_000_000).default(12_000),
    WAITING_CONNECTIONS: integer(0, 1_000_000).default(5000),
    SIGN_UPS_PER_HOUR: integer(1, 1_000_000).default(200),
    GUESTS: onUnlessOff,
    RIVALS: onUnlessOff,
    SIGN_UPS: z
      .string()
      .transform((text) => normalizeKeyword(text))
      .pipe(z.enum(["open", "invited"], "must be open or invited"))
      .default("open"),
    DEFAULT_LANGUAGE: z.string().default("en"),
    PASSWORD_GUESSES: integer(1, 1_000_000).default(10),
    LOG_LEVEL: z
      .string()
      .toLowerCase()
      .pipe(z.enum(["debug", "info", "warn", "error"], "must be debug, info, warn or error"))
      .default("info"),
  })
  .superRefine((settings, check) => {
    const unset = PROVIDER_SETTINGS.filter((name) => settings[name] === undefined);
    if (unset.length < PROVIDER_SETTINGS.length)
      for (const name of unset)
        check.addIssue({ code: "custom", path: [name], message: "is needed with the other OIDC settings" });
  });

export type Settings = Readonly<z.infer<typeof schema>>;

const LONGEST_SETTING = 8192;

export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  const overLong = Object.keys(schema.shape).find(
    (name) => (environment[name] ?? "").length > LONGEST_SETTING,
  );
  if (overLong)
    throw new OperatorError(`Bad setting: ${overLong} must have at most ${LONGEST_SETTING} characters.`);
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, unquoteSetting(value)]),
  );
  const parsed = schema.safeParse({
    ...given,
    DATA_DIR: resolveFolder(environment.DATA_DIR, "data"),
    // Keys derive from the secret as it is given, so taking its quotes away would sign everyone out.
    AUTH_SECRET: given.AUTH_SECRET && environment.AUTH_SECRET?.trim(),
  });
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new OperatorError(`Bad setting: ${[...new Set(problems)].join("; ")}.`);
}

/** What works, but is probably not what the host meant. One line each, with its remedy. */
export function warningsAbout({ SMTP_URL, PUBLIC_URL, AUTH_SECRET, DATA_DIR }: Settings): string[] {
  return [
    SMTP_URL && !PUBLIC_URL && "mail stays off until PUBLIC_URL is set too",
    SMTP_URL &&
      risksPassword(SMTP_URL) &&
      "the password in SMTP_URL goes out in the clear if the mail server offers no TLS: use smtps://, or add ?requireTLS=true",
    AUTH_SECRET !== unquoteSetting(AUTH_SECRET) &&
      "the quotes around AUTH_SECRET count as part of it; give it to every server and command in the same way",
    hasShellSyntax(DATA_DIR) &&
      `DATA_DIR is taken literally, as ${DATA_DIR}; to use the folder that you meant, stop the server and move the files there`,
  ].filter((line): line is string => Boolean(line));
}

/** A PostgreSQL database mostly has backups of its own, and its servers often have no disk to keep ours on. */
export function backupsKept({ BACKUPS_KEPT, DATABASE_URL }: Settings): number {
  return BACKUPS_KEPT ?? (DATABASE_URL ? 0 : 7);
}

/** Mail needs a server to send it and an address to put in its links. */
export function offersMail(
  settings: Settings,
): settings is Settings & { SMTP_URL: string; PUBLIC_URL: string } {
  return settings.SMTP_URL !== undefined && settings.PUBLIC_URL !== undefined;
}

export interface Provider {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  readonly name: string;
}

/** The OpenID Connect provider that players may sign in with. */
export function providerOf({
  OIDC_ISSUER: issuer,
  OIDC_CLIENT_ID: clientId,
  OIDC_CLIENT_SECRET: clientSecret,
  OIDC_NAME: name,
}: Settings): Provider | undefined {
  return issuer && clientId && clientSecret
    ? { issuer, clientId, clientSecret, name: name ?? new URL(issuer).hostname }
    : undefined;
}
