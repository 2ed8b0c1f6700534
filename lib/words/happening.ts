import type { HappeningView } from "@/lib/game-views/happenings";
import { scoreValues } from "./headline";
import type { Words } from "./words";

export function wordHappening(
  words: Words,
  { kind, other, missed, out, isOpenTable, hasLostSeat }: HappeningView,
): string {
  return words.t(`happened.${hasLostSeat ? "replaced" : kind}`, {
    name: words.nameOf(other),
    reason: out === "absent" ? "absent" : "missed",
    table: isOpenTable ? "open" : "fixed",
    risk: missed?.isAtRisk ? "yes" : "no",
    ...(missed && scoreValues(words, missed.rules, missed.turn)),
  });
}
