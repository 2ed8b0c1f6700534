import type { GameRecord, RecordedMove } from "@/lib/core/fairness/record";
import type { Flaw } from "@/lib/core/fairness/verify";
import { outcomeOf } from "@/lib/core/rules/apply";
import type { Words } from "./words";

export function wordFlaw({ t }: Words, { players }: GameRecord, flaw: Flaw): string {
  if (!("seat" in flaw)) return t(`flaw.${flaw.is}`);
  const name = players[flaw.seat]?.name ?? t("flaw.seat", { number: flaw.seat });
  const describe = (move: RecordedMove): string => {
    if (move.type === "roll") return move.dice.join(" ");
    return move.type === "score"
      ? t("flaw.score", { points: move.points, category: move.category })
      : outcomeOf(move);
  };
  switch (flaw.is) {
    case "illegal-move":
      return t("flaw.illegal-move", { move: flaw.move, name, foul: flaw.foul });
    case "wrong-move":
      return t("flaw.wrong-move", {
        move: flaw.move,
        name,
        recorded: describe(flaw.recorded),
        right: describe(flaw.right),
      });
    default:
      return t(`flaw.${flaw.is}`, { name, recorded: flaw.recorded ?? "–", right: flaw.right ?? "–" });
  }
}
