import type { ReactNode } from "react";
import { AnswerForm } from "@/app/_door/knocks";
import { ServerNotice } from "@/app/_frame/server-text";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { Named } from "@/app/_ui/named";
import { profilePathOf, type Query } from "@/app/_web/paths";
import { NoticeForms } from "@/app/clubs/notices";
import { Needs } from "@/app/owner/needs";
import { unconfirmedEmail } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import { lonePlayer } from "@/lib/core/game/players";
import { viewToday } from "@/lib/daily/view";
import { myGames } from "@/lib/game-views/my-games";
import { rivalRulesOf } from "@/lib/play/rival";
import { homeNews } from "@/lib/workflows/home";
import { Shell } from "../_frame/shell";
import { Fragment } from "../_live/fragment";
import { Once } from "../_ui/once";
import { publicContext, words } from "../_web/visit";
import { acceptAction, declineAction } from "../games/[id]/_lobby/actions";
import { LuckyPhrase } from "../games/[id]/lucky-phrase";
import { bringBackAction, dismissAction, putAwayAction } from "./actions";
import styles from "./dashboard.module.css";
import { Lists, pageAsked } from "./lists";
import { Standing } from "./standing";
import { Start } from "./start";

export async function Dashboard({ viewer, query }: { viewer: Viewer; query: Query }): Promise<ReactNode> {
  const { t } = words();
  const unconfirmed = await unconfirmedEmail(publicContext(), viewer);
  const games = await myGames(publicContext(), viewer, ...pageAsked(query));

  return (
    <Shell
      title={t("home.title")}
      heading={
        <Named
          text={viewer.name ? t("home.hello", { name: viewer.name }) : t("home.helloGuest")}
          players={[viewer]}
        />
      }
      aside={
        <a href={profilePathOf(viewer)} aria-label={t("shell.profile")}>
          <Avatar player={lonePlayer(viewer)} />
        </a>
      }
      tab="play"
      width="wide"
    >
      <ServerNotice />
      {viewer.isOwner && <Needs viewer={viewer} />}
      <Standing viewer={viewer} now={games.now} />
      {unconfirmed && (
        <p className="notice told">
          <a href="/settings#mail">{t("home.confirm", { email: unconfirmed })}</a>
        </p>
      )}
      <div className={styles.home}>
        <Fragment>
          <Lists games={games} news={await homeNews(publicContext(), viewer)} />
        </Fragment>
        <Start
          today={await viewToday(publicContext(), viewer)}
          rivalRules={await rivalRulesOf(publicContext(), viewer)}
        />
      </div>
      {/* A fragment can hold no action, so the lists' buttons name these forms. */}
      <ButtonForm id="accept" action={acceptAction} hidden>
        <LuckyPhrase />
      </ButtonForm>
      <ButtonForm id="decline" action={declineAction} hidden>
        <Once />
      </ButtonForm>
      <ButtonForm id="dismiss" action={dismissAction} hidden />
      <ButtonForm id="put-away" action={putAwayAction} hidden>
        <Once />
      </ButtonForm>
      <ButtonForm id="bring-back" action={bringBackAction} hidden>
        <Once />
      </ButtonForm>
      <AnswerForm id="door" path="/" hidden />
      <NoticeForms path="/" />
    </Shell>
  );
}
