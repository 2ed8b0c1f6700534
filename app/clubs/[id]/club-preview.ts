import type { LinkPreview } from "@/app/_preview/link-preview";
import type { Words } from "@/lib/words/words";

/** The name and the size, and nothing of its members. */
export function clubPreview({ t }: Words, { name, size }: { name: string; size: number }): LinkPreview {
  const title = t("club.shareTitle", { club: name });
  return {
    title,
    description: t("club.invited"),
    headline: title,
    namelessHeadline: t("share.title"),
    detail: t("club.size", { size }),
    rows: [],
  };
}
