import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { takesGuests } from "@/lib/accounts/admission";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { Shell } from "../_frame/shell";
import { playNowAction } from "../_guest/actions";
import { DiceRow } from "../_ui/die";
import { Once } from "../_ui/once";
import { publicContext, words } from "../_web/visit";
import styles from "./welcome.module.css";

export async function Welcome(): Promise<ReactNode> {
  const hasGuests = await takesGuests(publicContext());
  const { t } = words();
  return (
    <Shell title={t("welcome.title")} width="wide">
      <div className={styles.hero}>
        <DiceRow dice={[2, 3, 4, 5, 6]} />
        <h1>{t("welcome.heading")}</h1>
        <p>{t("welcome.lead")}</p>
        <div className="row">
          {hasGuests && (
            <ButtonForm action={playNowAction}>
              <Once opensSession />
              <TimeZoneGuess />
              <button className="primary">{t("welcome.playNow")}</button>
            </ButtonForm>
          )}
          <a className={hasGuests ? "button" : "primary"} href="/sign-up">
            {t("signUp.link")}
          </a>
        </div>
        <div className={`row ${styles.more}`}>
          {hasGuests && (
            <a className="quiet" href="/table">
              {t("table.link")}
            </a>
          )}
          <a className="quiet" href="/daily">
            {t("daily.title")}
          </a>
          <a className="quiet" href="/rules">
            {t("rules.title")}
          </a>
        </div>
      </div>
      <div className={styles.points}>
        <section className="paper stack">
          <h2>{t("welcome.link")}</h2>
          <p>{t("welcome.linkText")}</p>
        </section>
        <section className="paper stack">
          <h2>{t("welcome.dice")}</h2>
          <p>{t("welcome.diceText")}</p>
        </section>
        <section className="paper stack">
          <h2>{t("review.heading")}</h2>
          <p>{t("welcome.coachText")}</p>
        </section>
      </div>
    </Shell>
  );
}
