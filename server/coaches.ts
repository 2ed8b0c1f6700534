import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Card, RULE_SETS, type RuleSetId } from "@/lib/game/rules";
import type { Coach, Coaches } from "@/lib/strategy/coach";
import { Model } from "@/lib/strategy/model";

/** The tables that the build solved, each read when it is first needed. */
export function loadCoaches(root: string): Coaches {
  const loaded = new Map<RuleSetId, Coach>();
  return (id) => {
    const coach = loaded.get(id) ?? load(root, id);
    loaded.set(id, coach);
    return coach;
  };
}

function load(root: string, id: RuleSetId): Coach {
  const model = new Model(RULE_SETS[id]);
  const stem = join(root, "dist/tables", id);
  const bytes = readFileSync(`${stem}.f32`);
  const table = new Float32Array(
    bytes.buffer,
    bytes.byteOffset,
    bytes.byteLength / Float32Array.BYTES_PER_ELEMENT,
  );
  if (table.length !== model.tableSize)
    throw new Error(`The strategy table for ${id} is damaged. Build again.`);
  return { model, table, means: JSON.parse(readFileSync(`${stem}.json`, "utf8")) as Card };
}
