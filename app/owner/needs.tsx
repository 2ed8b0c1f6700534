import type { ReactNode } from "react";
import { publicContext, words } from "@/app/_web/visit";
import type { Viewer } from "@/lib/accounts/sessions";
import { needsOfOwner } from "@/lib/notify/owner-needs";

/** What waits for the server's owner. Anyone else sees nothing. */
export async function Needs({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const { t } = words();
  return (await needsOfOwner(publicContext(), viewer)).map(({ place, count }) => (
    <p key={place} className="notice told">
      <span>{t(`owner.needs.${place}`, { count })}</span>
      <a className="button" href={`/owner/${place}`}>
        {t("owner.look")}
      </a>
    </p>
  ));
}
