import type { ReactNode } from "react";
import { LinkList } from "@/app/_ui/link-list";
import { Pager } from "@/app/_ui/pager";
import { pageNumber, type PageProps, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { findPlayers } from "@/lib/owner/players";
import { asVisitor, NoSuchPage, OwnerFrame } from "../frame";
import styles from "../owner.module.css";
import { lineOf } from "../subject";

export default async function PlayersPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const query = await searchParams;
  const [find, page] = [typeof query.find === "string" ? query.find : "", pageNumber(query)];
  const found = await findPlayers(...(await asVisitor()), find, page);
  if (isRefusal(found)) return <NoSuchPage />;

  return (
    <OwnerFrame page="players">
      <form action="/owner/players" role="search" className={styles.search}>
        <label htmlFor="find">{t("owner.findLabel")}</label>
        <input
          id="find"
          name="find"
          type="search"
          defaultValue={find}
          maxLength={254}
          autoCapitalize="none"
        />
        <button className="button">{t("owner.find")}</button>
      </form>
      <div className="paper">
        {found.rows.length > 0 ? (
          <LinkList lines={found.rows.map(lineOf)} />
        ) : (
          <p>{t("owner.nobodyFound")}</p>
        )}
      </div>
      <Pager
        page={page}
        hasMore={found.hasMore}
        order="urgency"
        hrefOf={(page) => withQuery("/owner/players", { find, page })}
      />
    </OwnerFrame>
  );
}
