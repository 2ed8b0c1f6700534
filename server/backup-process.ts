import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { OperatorError } from "@/lib/base/operator-error";
import type { Settings } from "@/lib/base/settings";

/** Copying and checking a database is synchronous work for many seconds, so the command does it beside the server. */
export async function runBackupProcess(
  root: string,
  { DATA_DIR, DATABASE_URL = "" }: Settings,
  file: string,
): Promise<void> {
  const child = spawn(process.execPath, [join(root, "dist/mini-dice.js"), "backup", "--for-server", file], {
    env: { ...process.env, DATA_DIR, DATABASE_URL },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stop = (): void => void child.kill();
  process.once("exit", stop);
  const [said] = await Promise.all([text(child.stderr), once(child, "close")]).finally(() =>
    process.off("exit", stop),
  );
  if (child.exitCode === 0) return;
  // Its last words are the cause, unless a stack follows them.
  const cause = said.split("\n").findLast((line) => /^\S/.test(line));
  throw new OperatorError(child.signalCode ? `It was stopped by ${child.signalCode}.` : cause);
}
