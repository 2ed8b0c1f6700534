import type { ReactNode } from "react";
import { visit, words } from "@/app/_web/visit";
import { BOT_LEVELS, type BotLevel } from "@/lib/core/game/keeper";
import { lonePlayer } from "@/lib/core/game/players";
import { beatenBots } from "@/lib/stats/rivals";
import { OneOf } from "./choices";

/** The bots, each with its face and its character. */
export async function BotChoice({ label, chosen }: { label: string; chosen: BotLevel }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const beaten = viewer ? await beatenBots(context, viewer) : [];
  const options = BOT_LEVELS.map((bot) => ({
    value: bot,
    label: t(`level.${bot}`),
    hint: t(`character.${bot}`),
    face: lonePlayer({ bot }),
    mark: beaten.includes(bot) ? t("newGame.beaten") : undefined,
  }));
  return <OneOf name="level" label={label} look="rows" options={options} chosen={chosen} />;
}
