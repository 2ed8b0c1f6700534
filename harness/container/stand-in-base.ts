import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runAloud } from "./engine";

/**
 * Fills `root` with the Debian and the Node that the Dockerfile's base has, without an image registry.
 * Gives the environment variables that the base needs.
 */
export function makeStandInBase(root: string): string[] {
  const [, node, suite] = /^ARG BASE=node:(\d+)-(\w+)-slim$/m.exec(readFileSync("Dockerfile", "utf8")) ?? [];
  assert.ok(node && suite, "The Dockerfile's BASE names no version of Node and Debian");
  console.log(`Making a stand-in for the base from Debian ${suite} and conda-forge's Node ${node}.`);
  runAloud("debootstrap", "--variant=minbase", suite, root);
  const prefix = join(root, "usr/local");
  runAloud("rm", "-rf", prefix, join(root, "var/cache/apt"), join(root, "var/lib/apt/lists"));
  runAloud(
    "micromamba",
    "create",
    "--yes",
    "--quiet",
    "--always-copy",
    "--channel=conda-forge",
    `--prefix=${prefix}`,
    "--relocate-prefix=/usr/local",
    `nodejs=${node}`,
  );

  const path = "PATH=/usr/local/bin:/usr/sbin:/usr/bin";
  // Where npm needs a network's own certificate authority, it needs it in the build too.
  const authorities = process.env.NODE_EXTRA_CA_CERTS;
  if (!authorities) return [path];
  copyFileSync(authorities, join(root, "etc/extra-ca.pem"));
  return [path, "NODE_EXTRA_CA_CERTS=/etc/extra-ca.pem"];
}
