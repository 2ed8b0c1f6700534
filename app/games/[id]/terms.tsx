import type { ReactNode } from "react";
import type { Options } from "@/app/_ui/form";
import { code } from "@/app/_ui/tags";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { BOT_LEVELS } from "@/lib/core/game/keeper";
import type { Terms } from "@/lib/game-views/terms";
import type { GameView } from "@/lib/game-views/game-view";

export function botOptions(): Options {
  const { t } = words();
  return BOT_LEVELS.map((level) => [level, t(`level.${level}`)]);
}

/** What a game was set up as, in a line. */
export function wordTerms({ label, rules, hasPace, pace, deadlineDays, hints, isRated }: Terms): string {
  const { t, rulesName } = words();
  return [
    t("terms.rules", { rules: rulesName(rules) }),
    ...(label ? [t(`terms.${label}`)] : []),
    ...(hasPace
      ? [
          pace === "own-pace" ? t("terms.ownPace") : t("terms.inTurn"),
          deadlineDays ? t("terms.deadline", { days: deadlineDays }) : t("terms.noDeadline"),
        ]
      : []),
    hints ? t("terms.hintsOn") : t("terms.hintsOff"),
    isRated ? t("terms.rated") : t("terms.unrated"),
  ].join(" · ");
}

export function Commitment({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  if (!game.commitment) return null;
  return (
    <details className="small-print">
      <summary>{t("terms.sealedTitle")}</summary>
      <p>
        {t.rich("terms.sealed", { commitment: game.commitment, code })}{" "}
        <a href={`${gamePath(game.id)}/verify`}>{t("terms.checking")}</a>
      </p>
    </details>
  );
}
