import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import type { Query } from "@/app/_web/paths";
import { unconfirmedEmail } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import { lonePlayer } from "@/lib/core/game/players";
import { myGames } from "@/lib/game-views/my-games";
import { Shell } from "../_frame/shell";
import { KeepGames } from "../_guest/keep";
import { Fragment } from "../_live/fragment";
import { Checkbox } from "../_ui/form";
import { Once } from "../_ui/once";
import { publicContext, words } from "../_web/visit";
import { acceptAction, declineAction } from "../games/[id]/_lobby/actions";
import { LuckyPhrase } from "../games/[id]/lucky-phrase";
import { startBotGameAction } from "../games/new/actions";
import { bringBackAction, dismissAction, putAwayAction } from "./actions";
import styles from "./dashboard.module.css";
import { Lists, pageAsked } from "./lists";
import { Standing } from "./standing";

export async function Dashboard({ viewer, query }: { viewer: Viewer; query: Query }): Promise<ReactNode> {
  const { nameOf, t } = words();
  const unconfirmed = await unconfirmedEmail(publicContext(), viewer);
  const games = await myGames(publicContext(), viewer, ...pageAsked(query));

  return (
    <Shell title={t("home.title")}>
      <div>
        <h1>{t("home.title")}</h1>
        <p className="muted">
          {viewer.isGuest
            ? t("home.asGuest", { name: nameOf(lonePlayer(viewer)) })
            : t("home.signedIn", { name: viewer.name })}
        </p>
      </div>
      <div className={styles.start}>
        <a className={`primary ${styles.newGame}`} href="/games/new">
          {t("newGame.title")}
        </a>
        <ButtonForm action={startBotGameAction}>
          <Once />
          <button className="button">{t("home.playBot")}</button>
          <Checkbox name="hints" label={t("home.withHints")} />
        </ButtonForm>
      </div>
      <div className={styles.more}>
        <a className="quiet" href="/daily">
          {t("daily.title")}
        </a>
        {!viewer.isGuest && (
          <a className="quiet" href="/clubs">
            {t("club.mine")}
          </a>
        )}
      </div>
      <Standing viewer={viewer} now={games.now} />
      {unconfirmed && (
        <p className={`notice ${styles.told}`}>
          <a href="/settings#mail">{t("home.confirm", { email: unconfirmed })}</a>
        </p>
      )}
      <Fragment>
        <Lists games={games} />
      </Fragment>
      <a className="quiet" href="/table">
        {t("table.link")}
      </a>
      <a className="quiet" href="/holiday">
        {t("holiday.link")}
      </a>
      {viewer.isGuest && <KeepGames />}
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
    </Shell>
  );
}
