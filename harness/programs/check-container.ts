// Builds the Dockerfile, and does with the image what docs/container.md tells a host to do.
import assert from "node:assert/strict";
import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import lock from "@/package-lock.json";
import { buildah } from "../container/buildah";
import { findDocker } from "../container/docker";
import { type CommandLine, outputOf, type RunOptions } from "../container/engine";
import { type Server, whileServing } from "../container/server";
import { HttpPlayer, playOut } from "../http-player";
import { freePort } from "../services/daemons";

const IDLE_MS = 60_000;
const NAS_USER = "1026:100";

const engine = findDocker() ?? buildah();
const port = await freePort();
const ann = new HttpPlayer(`http://127.0.0.1:${port}`);

function serve(use: (server: Server) => Promise<void>, user?: string): Promise<void> {
  return whileServing(engine.create({ port, user }), use);
}

function runOnce(options: Omit<RunOptions, "port">): SpawnSyncReturns<string> {
  const [program, ...args] = engine.create({ port, ...options }).run;
  return spawnSync(program, args, { encoding: "utf8", timeout: 60_000 });
}

function asRoot(...command: CommandLine): string {
  return outputOf(...engine.create({ port, user: "0:0", command }).run);
}

function checkContents({ exec, status }: Server): void {
  assert.equal(status("Uid"), 1000);
  const compilers = "for name in cc c++ gcc g++ make python3; do command -v $name || true; done";
  assert.equal(exec("sh", "-c", compilers), "");
  const files = exec("find", "/app/node_modules", "-name", "package.json");
  const installed = Object.entries(lock.packages).filter(([path]) =>
    files.includes(`/app/${path}/package.json`),
  );
  assert.ok(installed.some(([path]) => path === "node_modules/next"));
  const needless = installed.filter(
    ([path, entry]) => "dev" in entry || "devOptional" in entry || /@next\/swc|musl/.test(path),
  );
  assert.deepEqual(
    needless.map(([path]) => path),
    [],
  );
}

async function play(): Promise<string> {
  await ann.signUp("Ann");
  const game = await ann.createGame({ rules: "yatzy", bots: "1", level: "perfect" });
  const files = [...(await ann.page(game)).matchAll(/(?:href|src)="(\/[^"]+\.\w+)"/g)];
  assert.ok(files.length > 3);
  for (const [, file = ""] of files) await ann.page(file);
  await playOut(game, [ann]);
  for (const page of [`${game}/review`, "/players/Ann", "/leaderboard", "/settings"]) await ann.page(page);
  assert.match(await ann.page(`${game}/preview.png`), /^.PNG/);
  return game;
}

async function check(): Promise<string> {
  const image = engine.build();
  assert.deepEqual(Object.keys(image.Volumes ?? {}), ["/data"]);
  const [, probe, ...probeArgs] = image.Healthcheck?.Test ?? [];
  assert.ok(probe, "The image has no health check");
  const withoutServer = runOnce({ command: [probe, ...probeArgs] });
  assert.equal(withoutServer.status, 1, "The health check must fail without a server");

  let [game, record, idleKb] = ["", "", 0];
  await serve(async (server) => {
    checkContents(server);
    server.exec(probe, ...probeArgs);
    game = await play();
    record = await ann.page(`${game}/record.json`);
    console.log(server.exec("mini-dice", "doctor"));
    console.log(server.exec("mini-dice", "backup", "backup.tar.gz"));
    await new HttpPlayer(ann.url).signUp("Bob");
  });

  console.log("A new container must have the game, and Ann's session.");
  await serve(async ({ status }) => {
    assert.equal(await ann.page(`${game}/record.json`), record);
    for (const page of [game, "/settings", "/players/Bob"]) await ann.page(page);
    await sleep(IDLE_MS);
    idleKb = status("VmRSS");
  });

  console.log("Restoring the backup, and giving the volume to another user.");
  const restored = runOnce({ command: ["mini-dice", "restore", "backup.tar.gz", "--force"] });
  assert.equal(restored.status, 0, restored.stderr);
  asRoot("chown", "-R", NAS_USER, "/data");
  const refused = runOnce({});
  // buildah adds lines of its own about the exit status.
  const complaint = refused.stderr.replace(/^(subprocess exited with|Error: exit) status 1\n/gm, "");
  console.log(complaint);
  assert.equal(refused.status, 1);
  assert.equal(refused.stdout, "");
  assert.match(complaint, /^Cannot write in \/data: .*--user 1026:100.*chown -R 1000:1000.*\n$/);

  await serve(async () => {
    assert.equal(await ann.page(`${game}/record.json`), record);
    await ann.page(`${game}/preview.png`);
    assert.equal((await ann.get("/players/Bob")).status, 404, "Bob signed up after the backup");
  }, NAS_USER);

  const [app, base] = asRoot("du", "-sxm", "--apparent-size", "/app", "/")
    .split("\n")
    .map((line) => parseInt(line));
  return `Mini Dice takes ${app} MiB of the image, and the base ${base} MiB. The idle server takes ${Math.round(idleKb / 1024)} MiB of memory.`;
}

console.log(`Checking the container with ${engine.name}. This takes several minutes.`);
try {
  console.log(`All is well. ${await check()}`);
} finally {
  engine.removeAll();
}
