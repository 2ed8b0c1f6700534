import type { ReactNode } from "react";
import type { Options } from "@/app/_ui/form";
import { code } from "@/app/_ui/tags";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { BOT_LEVELS, type GameSettings, isOnOneDevice } from "@/lib/core/game/game";
import type { GameView } from "@/lib/play/view";

export function botOptions(): Options {
  const { t } = words();
  return BOT_LEVELS.map((level) => [level, t(`level.${level}`)]);
}

/** What kind of game this is, in a few words each. */
export function termsOf({
  kind,
  rules,
  pace,
  deadlineDays,
  hints,
  isRated,
}: GameSettings & { isRated: boolean }): string[] {
  const { t, rulesName } = words();
  return [
    t("terms.rules", { rules: rulesName(rules) }),
    ...(kind === "fixed" ? [] : [t(`terms.${kind}`)]),
    ...(isOnOneDevice({ kind }) || kind === "daily" || kind === "practice"
      ? []
      : [
          pace === "own-pace" ? t("terms.ownPace") : t("terms.inTurn"),
          deadlineDays ? t("terms.deadline", { days: deadlineDays }) : t("terms.noDeadline"),
        ]),
    hints ? t("terms.hintsOn") : t("terms.hintsOff"),
    isRated ? t("terms.rated") : t("terms.unrated"),
  ];
}

export function Commitment({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  if (game.kind === "pad") return null;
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
