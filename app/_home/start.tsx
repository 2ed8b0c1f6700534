import type { ReactNode } from "react";
import { StaticHtml } from "@/app/_live/static-html";
import { ButtonForm } from "@/app/_ui/button-form";
import { Tile } from "@/app/_ui/hero";
import { type LinkLine, LinkList } from "@/app/_ui/link-list";
import { Once } from "@/app/_ui/once";
import { gamePath } from "@/app/_web/paths";
import { publicContext, words } from "@/app/_web/visit";
import { findRivalAction, startBotGameAction } from "@/app/games/new/actions";
import type { NamedRulesId } from "@/lib/core/rules/rule-set";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import type { Today } from "@/lib/daily/view";
import styles from "./dashboard.module.css";

/** Today's game, and the other ways to begin one. */
export function Start({ today, rivalRules }: { today: Today; rivalRules: NamedRulesId }): ReactNode {
  const { t, rulesName } = words();
  return (
    <div className={`stack ${styles.start}`}>
      <StaticHtml>
        <div className="paper">
          <LinkList
            lines={[
              dailyLine(today),
              {
                href: "/practice",
                picture: <i aria-hidden>🎯</i>,
                title: t("practice.title"),
                detail: t("practice.pitch"),
              },
            ]}
          />
        </div>
        <h2>{t("home.start")}</h2>
      </StaticHtml>
      <div className="tiles">
        <a className="tile" href="/games/new">
          <Tile icon="plus" label={t("newGame.title")} />
        </a>
        {publicContext().settings.RIVALS === "on" && (
          <ButtonForm action={findRivalAction}>
            <Once />
            <button
              className="tile"
              data-hint={rivalRules === DEFAULT_RULES ? undefined : rulesName(rivalRules)}
            >
              <Tile icon="search" label={t("rival.find")} />
            </button>
          </ButtonForm>
        )}
        <ButtonForm action={startBotGameAction}>
          <Once />
          <button className="tile">
            <Tile icon="bot" label={t("home.playBot")} />
          </button>
        </ButtonForm>
        <a className="tile" href="/table?dice=real">
          <Tile icon="pencil" label={t("table.link")} />
        </a>
      </div>
    </div>
  );
}

function dailyLine({ day, own, streak }: Today): LinkLine {
  const { t } = words();
  const line = {
    href: own?.isOver === false ? gamePath(own.gameId) : "/daily",
    picture: <i aria-hidden>{streak > 0 ? "🔥" : "🎲"}</i>,
    title: t("daily.numbered", { day }),
  };
  if (!own?.isOver)
    return {
      ...line,
      detail: streak > 0 ? t("daily.keepStreak", { days: streak + 1 }) : t("daily.pitch"),
      aside: <b className="button">{t("home.play")}</b>,
    };
  return own.total === null
    ? { ...line, detail: t("daily.tomorrow") }
    : { ...line, detail: t("daily.streak", { days: streak }), aside: <b>{own.total}</b> };
}
