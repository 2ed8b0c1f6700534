import { execFile } from "node:child_process";
import { COMMAND, type Environment, isolated } from "../server-process";

/** Node's arguments for a process that ends before V8's optimising compiler has earned back its cost. */
export const SHORT_LIVED = ["--no-opt", COMMAND];

/** Runs `mini-dice` to its end. */
export function command(settings: Environment, ...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [...SHORT_LIVED, ...args],
      { env: isolated(settings) },
      (error, stdout, stderr) => resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
