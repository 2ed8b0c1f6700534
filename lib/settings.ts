import { resolve } from "node:path";
import { z } from "zod";
import { OperatorError } from "./operator-error";

function whole(min: number, max: number, fallback: number): z.ZodType<number> {
  const error = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number({ error }).int({ error }).min(min, { error }).max(max, { error }).default(fallback);
}

const publicUrl = z
  .url({ protocol: /^https?$/, error: "must be an address such as https://dice.example.org", abort: true })
  .refine(
    (url) => new URL(url).pathname === "/",
    "cannot have a path: Mini Dice needs a host name of its own",
  )
  .transform((url) => new URL(url).origin);

/** Every setting, by its environment variable. docs/hosting.md explains them. */
const schema = z.object({
  PORT: whole(0, 65535, 3000),
  HOST: z.string().default("127.0.0.1"),
  DATA_DIR: z
    .string()
    .default("data")
    .transform((folder) => resolve(folder)),
  PUBLIC_URL: publicUrl.optional(),
  AUTH_SECRET: z.string().min(16, "must have at least 16 characters").optional(),
  TRUSTED_PROXIES: whole(0, 10, 0),
  SIGN_UPS_PER_HOUR: whole(1, 1_000_000, 200),
  PASSWORD_GUESSES: whole(1, 1_000_000, 10),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export function readSettings(environment: Readonly<Record<string, string | undefined>>): Settings {
  // An empty variable means "not set", as it does in a unit or compose file.
  const given = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  throw new OperatorError(`Bad setting: ${[...new Set(problems)].join("; ")}.`);
}
