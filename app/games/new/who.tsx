import type { ReactNode } from "react";
import { BotChoice } from "@/app/_ui/bot-choice";
import { AnyOf, OneOf } from "@/app/_ui/choices";
import { words } from "@/app/_web/visit";
import type { GameChoices } from "@/lib/core/game/game";
import { lonePlayer } from "@/lib/core/game/players";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { PLAIN_GAME } from "@/lib/play/create";
import type { Opponent } from "@/lib/play/opponents";
import styles from "./new-game.module.css";
import { numberOptions } from "./numbers";

/** The faces to tick, and what follows from them. */
export function Who({
  opponents,
  challenged,
  usual,
}: {
  opponents: readonly Opponent[];
  challenged?: Opponent;
  usual: GameChoices;
}): ReactNode {
  const { t, plainNameOf } = words();
  const people = challenged
    ? [challenged, ...opponents.filter(({ invitee }) => invitee !== challenged.invitee)]
    : opponents;
  const options = [
    ...people.map((one) => ({
      name: "opponent",
      value: one.invitee,
      label: plainNameOf(one),
      face: one,
      isTicked: one === challenged,
    })),
    {
      name: "bots",
      value: "1",
      label: t("newGame.aBot"),
      face: lonePlayer({ bot: PLAIN_GAME.level }),
      isTicked: false,
    },
  ];
  return (
    <AnyOf name="opponent" label={t("newGame.who")} look="faces" options={options} isSheet>
      <small className={styles.byLink}>
        {people.length > 0 ? t("newGame.byLinkToo") : t("newGame.byLink")}
      </small>
      <small className={styles.bySeats}>{t("newGame.bySeats")}</small>
      <div className={`stack ${styles.bots}`}>
        <BotChoice label={t("newGame.level")} chosen={usual.level} />
        <OneOf
          name="botCount"
          label={t("newGame.bots")}
          look="chips"
          options={numberOptions(1, MAX_SEATS - 1)}
          chosen="1"
        />
      </div>
    </AnyOf>
  );
}
