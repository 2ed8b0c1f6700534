import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testFolder } from "@/harness/unit/database";
import { accepted, createWorld } from "@/harness/unit/world";
import { joinGame } from "@/lib/play/lobby";
import { gameRecord } from "@/lib/game-views/record";
import { verifyFile } from "./verify";

async function honestRecord(): Promise<string> {
  const { context, users, game, rounds } = await createWorld();
  const [zoe, bob] = await users("Zoë", "Bob");
  const id = await game([zoe], { players: 2 });
  accepted(await joinGame(context, bob, id, { phrase: "Bob’s lucky day" }));
  await rounds(id, [zoe, bob]);
  return JSON.stringify(accepted(await gameRecord(context, zoe, id)));
}

function verdictOn(bytes: Buffer | string): Promise<string> {
  const file = join(testFolder(), "record.json");
  writeFileSync(file, bytes);
  return verifyFile(file).catch((error) => error.message);
}

test("an honest record verifies in Unicode, and in Windows-1252 its encoding is named", async () => {
  const text = await honestRecord();
  const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [text, `\ufeff${text}`, utf16, Buffer.from(utf16).swap16()])
    expect(await verdictOn(bytes)).toMatch(/^Verified: 26 rolls and every score \(Zoë \d+ and Bob \d+\)/);
  expect(await verdictOn(Buffer.from(text.replace("’", "\x92"), "latin1"))).toMatch(
    /^Cannot check .* not in the encoding UTF-8/,
  );
});

test("a record beyond a limit is refused by that limit", async () => {
  const record = JSON.parse(await honestRecord());
  const junk = Array(500_000).fill({});
  const verdictWith = (change: object) => verdictOn(JSON.stringify({ ...record, ...change }));
  expect(await verdictWith({ moves: junk })).toContain("moves: expected at most 20000 items.");
  expect(await verdictWith({ players: junk })).toContain("players: expected at most 8 items.");
  expect(await verdictWith({ moves: [{ ...record.moves[0], held: junk }] })).toContain(
    "Move 1, held: expected at most 5 items.",
  );
  expect(await verdictOn(Buffer.alloc(16_000_001, " "))).toContain("A record takes at most 16 MB.");
});
