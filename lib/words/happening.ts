import type { HappeningView } from "@/lib/game-views/happenings";
import { scoreValues } from "./headline";
import type { Words } from "./words";

export function wordHappening(
  words: Words,
  { kind, other, missed, out, isOpenTable }: HappeningView,
): string {
  return words.t(`happened.${kind}`, {
    name: words.nameOf(other),
    reason: out === "absent" ? "absent" : "missed",
    table: isOpenTable ? "open" : "fixed",
    risk: missed?.isAtRisk ? "yes" : "no",
    ...(missed && scoreValues(words, missed.turn)),
  });
}
