import { execFileSync } from "node:child_process";
import { chmodSync, chownSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { testFolder } from "@/harness/unit/database";

const STRANGER = 54321;

/** Runs as another user. It gives up root only once it is loaded, since that user may not read the checkout. */
function complaintOf(call: string, folder: string, container = ""): string {
  const contents = `
    import { prepareDataDir } from "./server/data-files";
    import { storedAuthSecret } from "./server/secrets";
    process.setgid(${STRANGER});
    process.setuid(${STRANGER});
    try { ${call}(${JSON.stringify(folder)}) } catch (error) { console.log(error.message) }`;
  const [bundle] = buildSync({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    packages: "external",
    platform: "node",
    format: "esm",
    write: false,
  }).outputFiles;
  return execFileSync(process.execPath, ["--input-type=module"], {
    input: bundle?.text,
    encoding: "utf8",
    env: { ...process.env, container },
  });
}

test.skipIf(process.getuid?.() !== 0).each([
  ["prepareDataDir", "write", "mini-dice.db", 0o644],
  ["prepareDataDir", "write", "mini-dice.db-wal", 0o644],
  ["storedAuthSecret", "read", "secrets.json", 0o600],
])("%s names root as the cause when it cannot %s %s", (call, need, name, mode) => {
  const folder = testFolder();
  chownSync(folder, STRANGER, STRANGER);
  writeFileSync(join(folder, name), "");
  chmodSync(join(folder, name), mode);
  expect(complaintOf(call, folder)).toBe(
    `Cannot ${need} ${folder}/${name}: its owner is root, and Mini Dice runs as 54321. If that is the server's user, run as root: chown -R 54321 '${folder}'\n`,
  );
});

test.skipIf(process.getuid?.() !== 0).each([
  [0, "its owner is root, and the container runs as 54321:54321. As root,"],
  [
    1026,
    'its owner is user 1026, and the container runs as 54321:54321. Set user: "1026:100" in the compose file (--user 1026:100 for docker run). Or, as root,',
  ],
])("in a container, the remedy for a folder of user %i is one that the host can follow", (owner, start) => {
  const folder = testFolder();
  chownSync(folder, owner, 100);
  expect(complaintOf("prepareDataDir", folder, "oci")).toBe(
    `Cannot write in ${folder}: ${start} run chown -R 54321:54321 on the host's folder that is mounted at ${folder}.\n`,
  );
});
