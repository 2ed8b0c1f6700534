import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onPath } from "@/scripts/steps.mjs";
import { removeFolder, scratchFolder } from "../server-process";
import {
  type CommandLine,
  type Container,
  type Engine,
  type ImageConfig,
  outputOf,
  runAloud,
  type RunOptions,
} from "./engine";
import { makeStandInBase } from "./stand-in-base";

/** buildah starts the server through a chain of its own processes, which do not pass SIGTERM on. */
function serverUnder(pid: number): number {
  if (!readFileSync(`/proc/${pid}/cmdline`, "utf8").startsWith("buildah")) return pid;
  const child = readdirSync(`/proc/${pid}/task`)
    .map((thread) => parseInt(readFileSync(`/proc/${pid}/task/${thread}/children`, "utf8")))
    .find(Boolean);
  return child ? serverUnder(child) : pid;
}

/** Needs no engine and no image registry. Its containers are chroots, on the host's network. */
export function buildah(): Engine {
  assert.ok(
    process.getuid?.() === 0 && ["buildah", "debootstrap", "micromamba"].every((name) => onPath(name)),
    "Start Docker or Podman. Without them, this check needs root, buildah, debootstrap and micromamba.",
  );
  const scratch = scratchFolder();
  const volume = join(scratch, "volume");
  const program: CommandLine = [
    "buildah",
    "--storage-driver=vfs",
    `--root=${scratch}/storage`,
    `--runroot=${scratch}/state`,
  ];
  const rootOf = (container: string): string => outputOf(...program, "mount", container);

  function inspect(): ImageConfig {
    const image = JSON.parse(outputOf(...program, "inspect", "--type=image", "mini-dice")) as {
      Docker: { config: ImageConfig };
    };
    return image.Docker.config;
  }

  function build(): ImageConfig {
    const base = outputOf(...program, "from", "scratch");
    const environment = makeStandInBase(rootOf(base));
    runAloud(...program, "config", ...environment.map((setting) => `--env=${setting}`), base);
    runAloud(...program, "commit", "--quiet", "--rm", "--format=docker", base, "stand-in");
    runAloud(
      ...program,
      "build",
      "--isolation=chroot",
      "--format=docker",
      "--build-arg=BASE=localhost/stand-in",
      "--tag=mini-dice",
      ".",
    );
    // Docker fills a new volume from the image, owner and all.
    runAloud("cp", "-a", join(rootOf(outputOf(...program, "from", "mini-dice")), "data"), volume);
    return inspect();
  }

  function create({ port, user, command }: RunOptions): Container {
    const { Entrypoint, Cmd } = inspect();
    const container = outputOf(...program, "from", "mini-dice");
    // Otherwise buildah mounts a volume of the container's own over ours.
    runAloud(...program, "config", "--volume=/data-", container);
    const exec: CommandLine = [
      ...program,
      "run",
      "--isolation=chroot",
      `--volume=${volume}:/data`,
      "--env=HOST=127.0.0.1",
      `--env=PORT=${port}`,
      ...(user ? [`--user=${user}`] : []),
      container,
      "--",
    ];
    return {
      run: [...exec, ...(command ?? [...Entrypoint, ...Cmd])],
      exec,
      serverPid: serverUnder,
      terminate: (pid) => void process.kill(serverUnder(pid), "SIGTERM"),
    };
  }

  return { name: "buildah", build, create, removeAll: () => removeFolder(scratch) };
}
