import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { KeepGames } from "@/app/_guest/keep";
import { Avatar } from "@/app/_ui/avatar";
import { Figures } from "@/app/_ui/figures";
import { PageIcon, type PageIconName } from "@/app/_ui/page-icon";
import { type LinkLine, LinkList } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { Rivals } from "@/app/_ui/rivals";
import { profilePathOf } from "@/app/_web/paths";
import { publicContext, visit, words } from "@/app/_web/visit";
import { Titles } from "@/app/clubs/titles";
import type { Viewer } from "@/lib/accounts/sessions";
import { lonePlayer } from "@/lib/core/game/players";
import { viewCareer } from "@/lib/stats/profile";

export default async function MePage(): Promise<ReactNode> {
  const { t, plainNameOf } = words();
  const { viewer } = await visit();
  const me = viewer && lonePlayer(viewer);
  const line = (icon: PageIconName, title: string, href: string): LinkLine => ({
    href,
    title,
    picture: <PageIcon name={icon} />,
  });

  return (
    <Shell
      title={t("tab.me")}
      heading={me && <Named text={plainNameOf(me)} players={[me]} />}
      aside={
        me && (
          <a href="/settings#table" aria-label={t("board.changeFace")}>
            <Avatar player={me} />
          </a>
        )
      }
      tab="me"
      width="wide"
      path="/me"
    >
      <div className="columns">
        <div className="stack">
          {viewer ? (
            <OwnCareer viewer={viewer} />
          ) : (
            <section className="paper stack">
              <p>{t("me.stranger")}</p>
              <a className="primary" href="/">
                {t("profile.start")}
              </a>
              <a className="button" href="/sign-up">
                {t("signUp.link")}
              </a>
            </section>
          )}
        </div>
        <div className="stack">
          <nav className="paper" aria-label={t("pager.more")}>
            <LinkList
              lines={[
                line("cup", t("leaderboard.title"), "/leaderboard"),
                line("star", t("practice.title"), "/practice/habits"),
                line("bulb", t("advisor.title"), "/advisor"),
                line("die", t("rules.title"), "/rules"),
                ...(viewer
                  ? [
                      line("sun", t("holiday.title"), "/holiday"),
                      line("sliders", t("settings.title"), "/settings"),
                    ]
                  : []),
                ...(viewer?.isOwner ? [line("house", t("owner.title"), "/owner")] : []),
              ]}
            />
          </nav>
          {viewer?.isGuest && <KeepGames />}
        </div>
      </div>
    </Shell>
  );
}

async function OwnCareer({ viewer }: { viewer: Viewer }): Promise<ReactNode> {
  const { t } = words();
  const { games, wins, best, rivals } = await viewCareer(publicContext(), viewer);
  return (
    <>
      <section className="paper stack">
        <Figures
          figures={{ [t("common.games")]: games, [t("figure.wins")]: wins, [t("figure.best")]: best ?? "–" }}
        />
        <a className="button" href={profilePathOf(viewer)}>
          <PageIcon name="chart" />
          {t("me.charts")}
        </a>
      </section>
      <section className="paper stack">
        <h2>{t("me.rivals")}</h2>
        {rivals.length > 0 ? (
          <Rivals me={lonePlayer(viewer)} rivals={rivals} isLinked />
        ) : (
          <p>{t("me.noRivals")}</p>
        )}
      </section>
      {!viewer.isGuest && <Titles name={viewer.name} />}
    </>
  );
}
