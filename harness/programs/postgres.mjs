import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onPath } from "../../scripts/steps.mjs";

const DEBIAN = "/usr/lib/postgresql";

/** @returns {string | undefined} The folder with PostgreSQL's server programs. */
function findPrograms() {
  const debian = existsSync(DEBIAN)
    ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin/initdb"))
    : [];
  const initdb = onPath("initdb") ?? debian.findLast((file) => existsSync(file));
  return initdb && dirname(initdb);
}

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * Starts a throwaway PostgreSQL on loopback, which is stopped and deleted when this process ends.
 * @param {"on" | "off"} [fsync]
 * @returns {Promise<string | undefined>} Its address, or nothing if PostgreSQL is not installed.
 */
export async function startPostgres(fsync = "off") {
  const programs = findPrograms();
  if (!programs) return undefined;
  const folder = mkdtempSync(join(tmpdir(), "mini-dice-postgres-"));
  // PostgreSQL will not run as root.
  const [uid, gid] =
    process.getuid?.() === 0 ? ["-u", "-g"].map((flag) => Number(execFileSync("id", [flag, "nobody"]))) : [];
  if (uid && gid) chownSync(folder, uid, gid);
  /** @type {(program: string, ...args: string[]) => unknown} */
  const call = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", folder, ...args], {
      uid,
      gid,
      cwd: folder,
      stdio: ["ignore", "ignore", "inherit"],
    });

  const port = await freePort();
  call("initdb", "--username=tests", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync");
  call("pg_ctl", "start", "--log=log", "-o", `-h 127.0.0.1 -p ${port} -k "" -c fsync=${fsync}`);
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  process.on("exit", () => {
    call("pg_ctl", "stop", "--mode=immediate");
    rmSync(folder, { recursive: true });
  });
  return `postgres://tests@127.0.0.1:${port}/postgres`;
}
