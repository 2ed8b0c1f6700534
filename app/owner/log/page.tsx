import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { Pager } from "@/app/_ui/pager";
import { pageNumber, type PageProps, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { viewLog } from "@/lib/owner/log";
import { asVisitor, NoSuchPage, OwnerFrame } from "../frame";
import styles from "../owner.module.css";

const COMMAND_FACE = { colour: 7, emoji: "⌨️", role: "bot" } as const;

export default async function LogPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, nameOf, inTimeZone } = words();
  const page = pageNumber(await searchParams);
  const log = await viewLog(...(await asVisitor()), page);
  if (isRefusal(log)) return <NoSuchPage />;

  return (
    <OwnerFrame page="log">
      <p className="small-print">{t("owner.logText")}</p>
      {log.rows.length > 0 && (
        <div className="paper">
          <ol className={styles.lines}>
            {log.rows.map(({ id, at, deed, owner, subject }) => (
              <li key={id}>
                <Avatar player={owner ?? COMMAND_FACE} />
                <div>
                  <Named
                    text={t(`owner.did.${deed}`, { name: subject ? nameOf(subject) : "" })}
                    players={subject ? [subject] : []}
                  />
                  <small>
                    <Named
                      text={`${owner ? nameOf(owner) : t("owner.byCommand")} · ${inTimeZone(at, "stamp")}`}
                      players={owner ? [owner] : []}
                    />
                  </small>
                </div>
              </li>
            ))}
          </ol>
        </div>
      )}
      <Pager page={page} hasMore={log.hasMore} hrefOf={(page) => withQuery("/owner/log", { page })} />
    </OwnerFrame>
  );
}
