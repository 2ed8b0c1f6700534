import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import fc from "fast-check";
import { Header } from "tar";
import { beforeAll, expect, test, vi } from "vitest";
import { StorageError } from "@/db/engine/storage-error";
import { testFolder } from "@/harness/unit/database";
import { OperatorError } from "@/lib/base/operator-error";
import { readSettings } from "@/lib/base/settings";
import { openInstallation } from "@/server/installation";
import { restore } from "./backup";

const BACKUP = readFileSync("test/fixtures/release-1.tar.gz");
const TAR = gunzipSync(BACKUP);
const DATABASE = TAR.subarray(512, 512 + new Header(TAR).size!);
const REFUSED = /is damaged, or is not a Mini Dice backup\. Nothing was changed\. Give the \.tar\.gz .*$/;

beforeAll(() => void vi.spyOn(console, "error").mockReturnValue());

type Entry = [path: string, content: Buffer | string, more?: object];

function archiveOf(...entries: Entry[]): Buffer {
  const blocks = entries.flatMap(([path, content, more]) => {
    const [head, body] = [Buffer.alloc(512), Buffer.from(content)];
    new Header({ path, size: body.length, type: "File", mode: 0o600, ...more }).encode(head);
    return [head, body, Buffer.alloc(-body.length & 511)];
  });
  return gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)]), { level: 1 });
}

function databaseAfter(statements: string, from?: Buffer): Buffer {
  const file = join(testFolder(), "made.db");
  if (from) writeFileSync(file, from);
  new Sqlite(file).exec(statements).close();
  return readFileSync(file);
}

/** Restores these bytes, or this path, over older data. Either a server can open the result, or the refusal has left that data alone. */
async function restoring(archive: Uint8Array | string): Promise<string> {
  const folder = testFolder();
  const [file, DATA_DIR] = [
    typeof archive === "string" ? archive : join(folder, "backup"),
    join(folder, "data"),
  ];
  if (typeof archive !== "string") writeFileSync(file, archive);
  mkdirSync(DATA_DIR);
  writeFileSync(join(DATA_DIR, "mini-dice.db"), "what was there");
  const settings = readSettings({ DATA_DIR });
  try {
    await restore(settings, file, true);
  } catch (error) {
    if (!(error instanceof OperatorError || error instanceof StorageError)) throw error;
    expect(readdirSync(DATA_DIR)).toEqual(["mini-dice.db"]);
    expect(readFileSync(join(DATA_DIR, "mini-dice.db"), "utf8")).toBe("what was there");
    return error.message;
  }
  expect(existsSync(join(DATA_DIR, "escaped"))).toBe(false);
  const { context, close } = await openInstallation(settings);
  expect(await context.store.users.byLooseName("ann").finally(close)).toHaveLength(1);
  return "restored";
}

test("junk, and a backup that is cut short, are refused", async () => {
  const cut = (whole: Buffer, spare: number) =>
    fc.nat(whole.length - spare).map((length) => whole.subarray(0, length));
  const bytes = fc.uint8Array({ maxLength: 2000, size: "max" });
  const archives = fc.oneof(
    bytes,
    bytes.map((some) => gzipSync(some)),
    cut(BACKUP, 1),
    cut(TAR, 2048),
  );
  await fc.assert(
    fc.asyncProperty(archives, async (archive) => void expect(await restoring(archive)).toMatch(REFUSED)),
    {
      examples: [
        [Buffer.alloc(0)],
        [BACKUP.subarray(0, -1)],
        [BACKUP.subarray(0, -9)],
        [gzipSync(Buffer.alloc(2e6))],
      ],
    },
  );
});

test("a backup with a byte changed is refused, unless that byte says nothing", async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(BACKUP.length - 1), fc.integer({ min: 1, max: 255 }), async (at, bits) => {
      const damaged = Buffer.from(BACKUP);
      damaged[at] ^= bits;
      const isInNote = at >= 3 && at < 10;
      expect(await restoring(damaged)).toMatch(isInNote ? /restored|damaged/ : REFUSED);
    }),
    { numRuns: 25 },
  );
});

test.each<[string, () => Entry[]]>([
  ["nothing", () => []],
  ["an empty database", () => [["mini-dice.db", ""]]],
  ["half a database", () => [["mini-dice.db", DATABASE.subarray(0, 200_000)]]],
  ["a folder for a database", () => [["mini-dice.db", "", { type: "Directory" }]]],
  [
    "a link for a database",
    () => [["mini-dice.db", "", { type: "SymbolicLink", linkpath: "../mini-dice.db" }]],
  ],
  ...[1, 6, -1].map((format): [string, () => Entry[]] => [
    `another program's database of version ${format}`,
    () => [["mini-dice.db", databaseAfter(`create table notes (text); pragma user_version = ${format}`)]],
  ]),
  ["a database without its moves", () => [["mini-dice.db", databaseAfter("drop table moves", DATABASE)]]],
  [
    "seats of no game",
    () => [["mini-dice.db", databaseAfter("pragma foreign_keys = off; delete from games", DATABASE)]],
  ],
])("an archive with %s is refused", async (_, entries) => {
  expect(await restoring(archiveOf(...entries()))).toMatch(REFUSED);
});

test("a backup from a newer release is refused as that", async () => {
  const newer = databaseAfter("pragma user_version = 999", DATABASE);
  expect(await restoring(archiveOf(["mini-dice.db", newer]))).toContain("newer release");
});

test("a backup that was unzipped or packed again by hand is restored, and nothing else in it", async () => {
  const repacked = archiveOf(
    ["./", "", { type: "Directory" }],
    ["../escaped", "x"],
    ["./mini-dice.db", DATABASE],
  );
  expect([await restoring(TAR), await restoring(repacked)]).toEqual(["restored", "restored"]);
});

test("a backup that was packed again in a folder is restored, but not one of two", async () => {
  const [one, other]: Entry[] = ["backups/monday", "backups/friday"].map((folder) => [
    `${folder}/mini-dice.db`,
    DATABASE,
  ]);
  expect(await restoring(archiveOf(one))).toBe("restored");
  expect(await restoring(archiveOf(one, other))).toMatch(REFUSED);
});

test("an unpacked backup is restored from its folder or its database, and stays as it is", async () => {
  const folder = testFolder();
  const file = join(folder, "mini-dice.db");
  writeFileSync(file, DATABASE);
  expect([await restoring(folder), await restoring(file)]).toEqual(["restored", "restored"]);
  expect([readdirSync(folder), readFileSync(file).equals(DATABASE)]).toEqual([["mini-dice.db"], true]);
  expect(await restoring(testFolder())).toMatch(REFUSED);
});

test.each(['{"authSecret":"0123456789abcdefghij', "", "{}"])(
  "a backup whose secrets are %j is refused",
  async (secrets) => {
    expect(await restoring(archiveOf(["mini-dice.db", DATABASE], ["secrets.json", secrets]))).toMatch(
      /^The secrets.json of .* is damaged. Nothing was changed./,
    );
  },
);

test("padding after an archive's end is not kept in memory", async () => {
  const padded = Buffer.concat([BACKUP, ...Array(300).fill(gzipSync(Buffer.alloc(1e6)))]);
  const before = process.resourceUsage().maxRSS;
  expect(await restoring(padded)).toBe("restored");
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(150_000);
});
