import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Card, NamedRulesId } from "@/lib/core/rules/rule-set";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { Coaches } from "@/lib/core/strategy/coach";
import { Model } from "@/lib/core/strategy/model";

/** The tables that the build solved, each read when it is first needed. */
export function loadCoaches(root: string): Coaches {
  const loaded = new Map<NamedRulesId, ReturnType<Coaches>>();
  return (id) => {
    const coach = loaded.get(id) ?? load(root, id);
    loaded.set(id, coach);
    return coach;
  };
}

function load(root: string, id: NamedRulesId): ReturnType<Coaches> {
  const [folder, model] = [join(root, "dist/tables"), new Model(ruleSetOf(id))];
  return {
    model,
    table: readTable(folder, model),
    centralMoments: readCentralMoments(folder, model),
    means: JSON.parse(readFileSync(join(folder, `${id}.json`), "utf8")) as Card,
  };
}

function readTable(folder: string, { rules, stateCount }: Model): Float32Array {
  const bytes = readFileSync(join(folder, `${rules.id}.f32`));
  if (bytes.length !== stateCount * Float32Array.BYTES_PER_ELEMENT)
    throw new Error(`The strategy table for ${rules.id} is damaged. Build again.`);
  return new Float32Array(bytes.buffer, bytes.byteOffset, stateCount);
}

function readCentralMoments(folder: string, { rules, stateCount }: Model): Int16Array {
  const bytes = readFileSync(join(folder, `${rules.id}.i16`));
  if (bytes.length !== 2 * stateCount * Int16Array.BYTES_PER_ELEMENT)
    throw new Error(`The table of moments for ${rules.id} is damaged. Build again.`);
  return new Int16Array(bytes.buffer, bytes.byteOffset, 2 * stateCount);
}
