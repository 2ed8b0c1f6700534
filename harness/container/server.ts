import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type Container, outputOf } from "./engine";

export interface Server {
  readonly exec: (...command: readonly string[]) => string;
  /** The first number of a line of the server's /proc/PID/status. */
  readonly status: (field: string) => number;
}

const PROMPT_STOP_MS = 5000;

/** Serves from the container for as long as `use` takes, and then demands a clean stop. */
export async function whileServing(
  container: Container,
  use: (server: Server) => Promise<void>,
): Promise<void> {
  const [program, ...args] = container.run;
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  await new Promise<void>((resolve, reject) => {
    child.stdout.on("data", (chunk: Buffer) => {
      process.stdout.write(chunk);
      if (chunk.includes("is ready at")) resolve();
    });
    closed.then(() => reject(new Error("The container stopped before it was ready")), reject);
  });
  const { pid } = child;
  assert.ok(pid);

  const exec: Server["exec"] = (...command) => outputOf(...container.exec, ...command);
  const status: Server["status"] = (field) =>
    parseInt(exec("sed", "-n", `s/^${field}://p`, `/proc/${container.serverPid(pid)}/status`));
  let stoppedAt: number;
  try {
    await use({ exec, status });
  } finally {
    stoppedAt = Date.now();
    container.terminate(pid);
    await closed;
  }
  const took = Date.now() - stoppedAt;
  assert.equal(child.exitCode, 0, "SIGTERM did not end the server with status 0");
  assert.ok(took < PROMPT_STOP_MS, `The server took ${took} ms to stop`);
  console.log(`SIGTERM stopped it in ${took} ms.`);
}
