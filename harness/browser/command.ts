import { execFile } from "node:child_process";
import { COMMAND, type Environment, isolated } from "../server-process";

/** Runs `mini-dice` to its end. */
export function command(settings: Environment, ...args: string[]) {
  return new Promise<{ status: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], { env: isolated(settings) }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}
