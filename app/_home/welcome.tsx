import type { ReactNode } from "react";
import { Shell } from "../_frame/shell";
import { DiceRow } from "../_ui/die";
import { words } from "../_web/visit";
import styles from "./welcome.module.css";

export function Welcome(): ReactNode {
  const { t } = words();
  return (
    <Shell title={t("welcome.title")} width="wide">
      <div className={styles.hero}>
        <DiceRow dice={[2, 3, 4, 5, 6]} />
        <h1>{t("welcome.heading")}</h1>
        <p>{t("welcome.lead")}</p>
        <div className="row">
          <a className="primary" href="/sign-up">
            {t("signUp.link")}
          </a>
          <a className="button" href="/rules">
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
