// Writes the tables of central moments beside the strategy tables, in the folder given as its argument.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { Model } from "@/lib/core/strategy/model";
import { solveCentralMoments } from "@/lib/core/strategy/win/central-moments";
import { readTable } from "@/server/coaches";

const folder = process.argv[2] ?? "dist/tables";
for (const rules of Object.values(RULE_SETS)) {
  const model = new Model(rules);
  writeFileSync(join(folder, `${rules.id}.i16`), solveCentralMoments(model, readTable(folder, model)));
}
