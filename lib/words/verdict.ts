import type { Player } from "@/lib/core/game/players";
import type { Contender, Decider } from "@/lib/core/strategy/verdict";
import type { Words } from "./words";

const magnitude = (points: number): number => Math.round(Math.abs(points));
const way = (points: number): string => (points < 0 ? "lost" : "gained");

/** One sentence on what decided a game. */
export function wordVerdict({ t, nameOf, listOf }: Words, decider: Decider<Contender & Player>): string {
  switch (decider.is) {
    case "unfinished":
      return t("verdict.unfinished");
    case "solo": {
      const { winner } = decider;
      return t("verdict.solo", {
        name: nameOf(winner),
        who: winner.isMe ? "me" : "other",
        way: way(winner.luck),
        luck: magnitude(winner.luck),
        cost: magnitude(winner.cost),
      });
    }
    case "last-left":
      return t("verdict.lastLeft", { name: nameOf(decider.winner) });
    case "level":
      return t("verdict.level", { names: listOf(decider.winners.map(nameOf)) });
    case "tie":
      return t("verdict.tie", {
        names: listOf(decider.winners.map(nameOf)),
        careful: nameOf(decider.careful),
        lucky: nameOf(decider.lucky),
        luck: magnitude(decider.luck),
      });
    default: {
      const { winner, second } = decider;
      const margin = winner.total - second.total;
      // Play takes up the rounding, so that the figures add up as printed.
      const luck = Math.round(decider.luck);
      const skill = margin - luck;
      return t(`verdict.${decider.is}`, {
        winner: nameOf(winner),
        second: nameOf(second),
        me: winner.isMe ? "winner" : second.isMe ? "second" : "neither",
        margin,
        luck: magnitude(luck),
        skill: magnitude(skill),
        way: way(Math.min(luck, skill)),
      });
    }
  }
}
