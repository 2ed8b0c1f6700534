import { startOfDay } from "@/lib/core/game/day";
import type { Words } from "@/lib/words/words";
import type { LinkPreview } from "../_preview/link-preview";

/** It names nobody, and tells nothing of the dice. */
export function dayPreview({ t, inTimeZone }: Words, day: number): LinkPreview {
  const headline = t("daily.numbered", { day });
  return {
    title: t("daily.shareTitle", { day }),
    description: t("daily.lead"),
    headline,
    namelessHeadline: headline,
    detail: inTimeZone(startOfDay(day), "date", "UTC"),
    rows: [],
  };
}
