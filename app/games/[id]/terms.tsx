import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import type { BotLevel, GameSettings } from "@/lib/core/game/game";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import type { GameView } from "@/lib/play/view";
import { plural } from "@/lib/words/format";

export const BOT_OPTIONS: readonly (readonly [BotLevel, string])[] = [
  ["beginner", "Beginner"],
  ["steady", "Steady"],
  ["perfect", "Perfect"],
];

/** What kind of game this is, in a few words each. */
export function termsOf({
  rules,
  pace,
  deadlineDays,
  hints,
  isRated,
}: GameSettings & { isRated: boolean }): string[] {
  return [
    `${RULE_SETS[rules].name} rules`,
    pace === "own-pace" ? "Own pace" : "In turn",
    deadlineDays ? `${plural(deadlineDays, "day")} a turn` : "No deadline",
    hints ? "Hints on" : "Hints off",
    isRated ? "Rated" : "Not rated",
  ];
}

export function Commitment({ game }: { game: GameView }): ReactNode {
  return (
    <p>
      <small>
        The dice are sealed by the commitment <code>{game.commitment}</code>.{" "}
        <a href={`${gamePath(game.id)}/verify`}>How the dice are checked</a>
      </small>
    </p>
  );
}
