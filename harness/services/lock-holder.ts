import { spawn } from "node:child_process";
import { once } from "node:events";

/** A second process that takes a SQLite file's write lock. Gives the function that lets go of it. */
export async function holdWriteLock(file: string): Promise<() => Promise<void>> {
  const program = `globalThis.held = new (require("better-sqlite3"))(process.argv[1]).exec("begin immediate");
    console.log("locked");
    process.stdin.resume();`;
  // It ends with its input, and so with this process at the latest.
  const holder = spawn(process.execPath, ["--eval", program, file], { stdio: ["pipe", "pipe", "inherit"] });
  await once(holder.stdout, "data");
  return async () => {
    holder.stdin.end();
    await once(holder, "close");
  };
}
