// Real proxies and a real pooler on loopback, each in a scratch folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { removeFolder, scratchFolder } from "../server-process";

export interface Daemon {
  readonly port: number;
  readonly stop: () => Promise<void>;
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

// Debian keeps some of them where only root's PATH looks.
const PATH = `${process.env.PATH ?? ""}:/usr/sbin`;

/** A test without its program is skipped, except in CI, where it must fail. */
export function lacks(program: string): boolean {
  return !process.env.CI && !PATH.split(":").some((folder) => existsSync(join(folder, program)));
}

async function start(port: number, config: string, program: string, ...args: string[]): Promise<Daemon> {
  const folder = scratchFolder();
  // Started by root, they go on as another user.
  chmodSync(folder, 0o755);
  writeFileSync(join(folder, "config"), config);
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH, HOME: folder, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  let output = "";
  child.stderr.on("data", (chunk: Buffer) => (output += chunk.toString()));
  await once(child, "spawn");
  const closed = once(child, "close");
  while (!(await isListening(port))) {
    if (child.exitCode !== null) throw new Error(`${program} stopped:\n${output}`);
    await sleep(25);
  }
  return {
    port,
    stop: async () => {
      child.kill();
      await closed;
      removeFolder(folder);
    },
  };
}

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  return once(socket, "connect")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** With nothing but `proxy_pass`. */
export function startNginx(port: number, target: string): Promise<Daemon> {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const config = `daemon off; pid pid; events {}
    http { access_log off; ${paths.join(" ")}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${target}; } } }`;
  return start(port, config, "nginx", "-e", "stderr", "-p", ".", "-c", "config");
}

/** With the manual's example, on plain HTTP so that it asks nobody for a certificate. */
export function startCaddy(port: number, target: string): Promise<Daemon> {
  const site = (/```caddyfile\n(.*?)```/s.exec(readFileSync("docs/hosting.md", "utf8"))?.[1] ?? "")
    .replace("127.0.0.1:3000", new URL(target).host)
    .replace("dice.example.org {", `http://127.0.0.1:${port} {\nbind 127.0.0.1`);
  const config = `{\nadmin off\nauto_https off\n}\n${site}`;
  return start(port, config, "caddy", "run", "--adapter", "caddyfile", "--config", "config");
}

/** With two sessions for all its clients to share in transaction mode. */
export async function startPgBouncer(
  database: string,
  mode: "session" | "transaction",
): Promise<Daemon & { url: string }> {
  const url = new URL(database);
  const port = await freePort();
  const password = url.password && `password=${decodeURIComponent(url.password)}`;
  const config = `[databases]
* = host=${url.hostname} port=${url.port || "5432"} user=${url.username} ${password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = ${mode}
default_pool_size = ${mode === "session" ? 20 : 2}
`;
  const daemon = await start(
    port,
    config,
    "pgbouncer",
    ...(process.getuid?.() === 0 ? ["-u", "nobody"] : []),
    "config",
  );
  url.host = `127.0.0.1:${port}`;
  return { ...daemon, url: url.href };
}
