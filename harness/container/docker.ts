import { spawnSync } from "node:child_process";
import { type Container, type Engine, type ImageConfig, outputOf, runAloud, type RunOptions } from "./engine";

/** Docker or Podman, if one of them has an engine that answers. A client can be installed without one. */
export function findDocker(): Engine | undefined {
  const program = ["docker", "podman"].find((name) => spawnSync(name, ["info"]).status === 0);
  return program ? docker(program) : undefined;
}

function docker(program: string): Engine {
  const name = `mini-dice-check-${process.pid}`;
  const containers: string[] = [];

  function build(): ImageConfig {
    // Podman's own format has no health check.
    runAloud(program, "build", ...(program === "podman" ? ["--format=docker"] : []), "--tag", name, ".");
    const [image] = JSON.parse(outputOf(program, "image", "inspect", name)) as [
      { Config: ImageConfig } & Pick<ImageConfig, "Healthcheck">,
    ];
    // Podman reports it beside the configuration.
    return { Healthcheck: image.Healthcheck, ...image.Config };
  }

  function create({ port, user, command }: RunOptions): Container {
    const container = `${name}-${containers.length}`;
    containers.push(container);
    return {
      run: [
        program,
        "run",
        `--name=${container}`,
        `--volume=${name}:/data`,
        `--publish=127.0.0.1:${port}:3000`,
        ...(user ? [`--user=${user}`] : []),
        ...(command ? [`--entrypoint=${command[0]}`, name, ...command.slice(1)] : [name]),
      ],
      exec: [program, "exec", container],
      serverPid: () => 1,
      terminate: () => void outputOf(program, "stop", container),
    };
  }

  function removeAll(): void {
    // After a failure some of these were never made.
    for (const container of containers) spawnSync(program, ["rm", "--force", container]);
    spawnSync(program, ["volume", "rm", name]);
    spawnSync(program, ["rmi", name]);
  }

  return { name: program, build, create, removeAll };
}
