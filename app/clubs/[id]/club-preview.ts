import type { LinkPreview } from "@/app/_preview/link-preview";
import type { Words } from "@/lib/words/words";

/** The name and the size, which are all that the link's page tells a stranger. */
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
