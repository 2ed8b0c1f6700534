// Writes the tables of spreads beside the strategy tables, in the folder given as its argument.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { solveSpreads } from "@/lib/core/strategy/win/spreads";
import { readTable } from "@/server/coaches";

const folder = process.argv[2] ?? "dist/tables";
for (const rules of Object.values(RULE_SETS)) {
  const model = new Model(rules);
  writeFileSync(join(folder, `${rules.id}.i16`), solveSpreads(model, readTable(folder, model)));
}
