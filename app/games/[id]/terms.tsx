import type { ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";
import { RULE_SETS } from "@/lib/game/rules";
import type { GameView } from "@/lib/play/view";

/** What kind of game this is, in a few words each. */
export function termsOf(game: GameView): string[] {
  return [`${RULE_SETS[game.rules].name} rules`];
}

export function Commitment({ game }: { game: GameView }): ReactNode {
  return (
    <p>
      <small>
        The dice are sealed by the commitment <code>{game.commitment}</code>.{" "}
        <a href={`${gamePath(game.id)}/verify`}>
          {game.status === "finished" ? "Verify the dice" : "How the dice are checked"}
        </a>
      </small>
    </p>
  );
}
