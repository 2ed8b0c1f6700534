import { expect, test } from "vitest";
import { createWorld } from "@/harness/unit/world";
import { historyOf } from "./history";

test("the history finds a bot by its name in any language", async () => {
  const { context, user, game, rounds, after } = await createWorld();
  const ann = await user("Ann");
  await rounds(await game([ann], { bots: 1, level: "steady" }), [ann]);
  await after(0);
  const found = async (opponent: string) =>
    (await historyOf(context, { userId: ann.id, rules: "mini-dice", scope: "all" }, { opponent, page: 1 }))
      .lines.length;
  const names = ["Steady Bot", "solider bot", "Robot regulier", "Perfekter Bot"];
  expect(await Promise.all(names.map(found))).toEqual([1, 1, 1, 0]);
});
