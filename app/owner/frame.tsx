import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import type { Followed } from "@/app/_live/follow";
import { answerWithStatus, visit, words } from "@/app/_web/visit";
import UnknownAddress from "@/app/not-found";
import type { Context } from "@/lib/base/context";
import type { Operator } from "@/lib/owner/operator";
import styles from "./owner.module.css";

const PAGES = ["health", "reports", "players", "backups", "server", "log"] as const;

/** The first two arguments of an owner's use case, which decides whether this visitor is one. */
export async function asVisitor(): Promise<[Context, Operator]> {
  const { context, viewer } = await visit();
  return [context, { viewer }];
}

/** What everyone but an owner gets. */
export function NoSuchPage(): ReactNode {
  answerWithStatus(404);
  return <UnknownAddress />;
}

export function OwnerFrame({
  page,
  follows,
  children,
}: {
  page: (typeof PAGES)[number];
  follows?: Followed;
  children: ReactNode;
}): ReactNode {
  const { t } = words();
  return (
    <Shell title={t(`owner.page.${page}`)} heading={t("owner.title")} tab="me" back="/me" follows={follows}>
      <nav className="switch" aria-label={t("owner.title")}>
        {PAGES.map((name) => (
          <a
            key={name}
            href={name === "health" ? "/owner" : `/owner/${name}`}
            aria-current={name === page ? "page" : undefined}
          >
            {t(`owner.page.${name}`)}
          </a>
        ))}
      </nav>
      <div className={`stack ${styles.owner}`}>{children}</div>
    </Shell>
  );
}

/** What the machine says, which is in English like its log. */
export function Output({ children }: { children: string }): ReactNode {
  return (
    <samp lang="en" className={styles.output}>
      {children}
    </samp>
  );
}
