// Writes what perfect play puts into each category, beside the solved tables in the folder given as its argument.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { categoryMeans } from "@/lib/core/strategy/category-means";
import { Model } from "@/lib/core/strategy/model";
import { readTable } from "@/server/coaches";

const folder = process.argv[2] ?? "dist/tables";
for (const rules of Object.values(RULE_SETS)) {
  const model = new Model(rules);
  writeFileSync(
    join(folder, `${rules.id}.json`),
    JSON.stringify(categoryMeans(model, readTable(folder, model))),
  );
}
