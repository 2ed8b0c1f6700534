import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/icon";
import { Name } from "@/app/_ui/name";
import { myClubs } from "@/lib/clubs/view";
import { Sheet } from "../_frame/sheet";
import { LinkList } from "../_ui/link-list";
import { clubPath } from "../_web/paths";
import { visit, words } from "../_web/visit";

export default async function ClubsPage(): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const clubs = viewer ? await myClubs(context, viewer) : [];
  return (
    <Sheet title={t("club.mine")} tab="clubs" path="/clubs">
      {clubs.length === 0 ? (
        <p>{t("club.none")}</p>
      ) : (
        <LinkList
          lines={clubs.map(({ id, name, size, isOwner }) => ({
            href: clubPath(id),
            picture: <Icon name="people" />,
            title: <Name>{name}</Name>,
            detail: isOwner ? t("club.sizeOwned", { size }) : t("club.size", { size }),
          }))}
        />
      )}
      <a className={clubs.length === 0 ? "primary" : "button"} href="/clubs/new">
        {t("club.new")}
      </a>
    </Sheet>
  );
}
