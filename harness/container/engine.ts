import { execFileSync } from "node:child_process";

export type CommandLine = readonly [program: string, ...args: string[]];

/** The part of an image's configuration that the check reads, in Docker's format. */
export interface ImageConfig {
  readonly Entrypoint: readonly string[];
  readonly Cmd: readonly string[];
  readonly Volumes?: Readonly<Record<string, unknown>>;
  readonly Healthcheck?: { readonly Test: readonly string[] };
}

export interface RunOptions {
  /** Of the host's loopback address. */
  readonly port: number;
  readonly user?: string;
  /** In place of the image's entry point and command. */
  readonly command?: CommandLine;
}

export interface Container {
  /** Runs it in the foreground, with its output and its exit status. */
  readonly run: CommandLine;
  /** Runs the command that is appended to it, in the running container. */
  readonly exec: CommandLine;
  /** The server's process id as the container sees it, given that of `run`. */
  readonly serverPid: (runPid: number) => number;
  readonly terminate: (runPid: number) => void;
}

/** Builds one image, and runs containers of it that share one volume at /data. */
export interface Engine {
  readonly name: string;
  readonly build: () => ImageConfig;
  readonly create: (options: RunOptions) => Container;
  readonly removeAll: () => void;
}

export function outputOf(...[program, ...args]: CommandLine): string {
  return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

export function runAloud(...[program, ...args]: CommandLine): void {
  execFileSync(program, args, { stdio: ["ignore", "inherit", "inherit"] });
}
