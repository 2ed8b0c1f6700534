import type { ReactNode } from "react";
import { clubPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { ClubView } from "@/lib/clubs/view";

export function ShowAll({ club, anchor }: { club: ClubView; anchor: string }): ReactNode {
  return (
    <a className="quiet" href={`${clubPath(club.id)}?show=all#${anchor}`}>
      {words().t("club.showAll")}
    </a>
  );
}
