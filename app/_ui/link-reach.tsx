import type { ReactNode } from "react";
import { visit, words } from "@/app/_web/visit";
import { reachOf } from "@/lib/base/reach";
import { code, linkTo } from "./tags";

/** Beside an invitation: that friends may not be able to open its link, and to the server's owner, what helps. */
export async function LinkReach(): Promise<ReactNode> {
  const { t } = words();
  const { viewer, origin } = await visit();
  const reach = reachOf(new URL(origin).hostname);
  return (
    reach !== "internet" && (
      <p className="notice">
        <strong>{t(`reach.${reach}`)}</strong>{" "}
        {viewer?.isOwner
          ? t.rich(`reach.remedy.${reach}`, { code, link: linkTo("/owner") })
          : reach === "machine" && t("reach.ask")}
      </p>
    )
  );
}
