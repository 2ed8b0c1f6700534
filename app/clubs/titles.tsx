import type { ReactNode } from "react";
import { LinkList } from "@/app/_ui/link-list";
import { titlesOf } from "@/lib/clubs/records";
import { clubPath } from "../_web/paths";
import { visit, words } from "../_web/visit";

/** The leagues that a player has won, for their profile. */
export async function Titles({ name }: { name: string }): Promise<ReactNode> {
  const { t, inTimeZone } = words();
  const { context, viewer } = await visit();
  const { count, latest } = await titlesOf(context, viewer, name);
  return (
    count > 0 && (
      <section className="paper stack">
        <h2>{t("league.titles", { count })}</h2>
        {latest.map(({ wonAt, league }, index) => {
          const date = inTimeZone(wonAt, "date", viewer?.timeZone);
          return league ? (
            <LinkList
              key={index}
              lines={[
                {
                  href: `${clubPath(league.clubId)}/leagues/${league.number}`,
                  title: t("league.titleIn", { number: league.number, club: league.clubName, date }),
                },
              ]}
            />
          ) : (
            <p key={index}>{t("league.titleElsewhere", { date })}</p>
          );
        })}
      </section>
    )
  );
}
