import { randomBytes } from "node:crypto";
import { existsSync, linkSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { OperatorError } from "@/lib/base/operator-error";
import { requireAccess } from "./file-access";

const schema = z.object({ authSecret: z.string().min(16) });
const MAX_BYTES = 65_536;

export const SECRETS_FILE = "secrets.json";

/** Nothing, if the file is damaged. */
export function secretIn(file: string): string | undefined {
  try {
    return statSync(file).size > MAX_BYTES
      ? undefined
      : schema.parse(JSON.parse(readFileSync(file, "utf8"))).authSecret;
  } catch {
    return undefined;
  }
}

/** The generated secret of this data folder, made on first use. */
export function storedAuthSecret(dataDir: string): string {
  const file = join(dataDir, SECRETS_FILE);
  if (!existsSync(file)) {
    // Linked into place, so that of two processes starting at once one wins and neither reads half a file.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, `${JSON.stringify({ authSecret: randomBytes(32).toString("base64url") })}\n`, {
      mode: 0o600,
      flush: true,
    });
    try {
      linkSync(draft, file);
    } catch {
      // FAT and many network shares have no hard links. A rename is as whole, but would replace a rival's file.
      if (!existsSync(file)) renameSync(draft, file);
    } finally {
      rmSync(draft, { force: true });
    }
  }
  requireAccess("read", file, dataDir);
  const secret = secretIn(file);
  if (secret) return secret;
  throw new OperatorError(
    `${file} is damaged. Restore it from a backup, or delete it, which signs everyone out.`,
  );
}
