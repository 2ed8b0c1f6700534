import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string>>;

/** The built command. Whatever uses it runs from the project's folder. */
export const COMMAND = resolve("dist/mini-dice.js");

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "mini-dice-"));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
}

/** None of the caller's own settings, so that nothing here can reach a real installation. */
export function isolated(settings: Environment): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, NODE_ENV: "production", ...settings };
}

/** The production server on a free loopback port, which it keeps across restarts. */
export class ServerProcess {
  url = "";
  output = "";
  private child?: ChildProcess;

  constructor(
    readonly settings: Environment,
    private readonly command: readonly string[] = [process.execPath, COMMAND],
    private readonly folder?: string,
  ) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  async start(): Promise<this> {
    const [program = "", ...args] = this.command;
    const env = isolated({ PORT: this.url ? new URL(this.url).port : "0", ...this.settings });
    const child = spawn(program, args, { env, cwd: this.folder, stdio: ["ignore", "pipe", "pipe"] });
    this.child = child;
    this.output = "";
    this.url = await new Promise<string>((resolve, reject) => {
      const read = (chunk: Buffer): void => {
        this.output += chunk.toString();
        const address = /is ready at (\S+)\s/.exec(chunk.toString())?.[1];
        if (address) resolve(address);
      };
      child.stdout.on("data", read);
      child.stderr.on("data", read);
      child
        .once("error", reject)
        .once("close", () => reject(new Error(`The server stopped:\n${this.output}`)));
    });
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { child } = this;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, "close");
  }
}
