import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { ButtonForm } from "@/app/_ui/button-form";
import { Icon } from "@/app/_ui/icon";
import { exercisePath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import bar from "@/app/games/[id]/_board/bar.module.css";
import board from "@/app/games/[id]/_board/board.module.css";
import buttons from "@/app/games/[id]/_board/buttons.module.css";
import tray from "@/app/games/[id]/_board/tray.module.css";
import type { Judgement } from "@/lib/core/practice/judge";
import { DEFAULT_RULES, ruleSetOf } from "@/lib/core/rules/rule-sets";
import type { ExerciseView } from "@/lib/practice/exercises";
import { answerAction } from "./actions";
import styles from "./exercise.module.css";
import { PositionCard, PositionDice } from "./parts";
import { positionOf } from "./position-of";
import { Verdict } from "./verdict";

/** One decision on the game's own board. It stays playable after the answer, for trying other moves. */
export async function ExerciseBoard({
  exercise,
  judged,
}: {
  exercise: ExerciseView;
  judged?: Judgement;
}): Promise<ReactNode> {
  const { t, rulesName } = words();
  const {
    id,
    lesson,
    position: { rules, card, rollsLeft },
  } = exercise;
  const { categories, upperBonus } = ruleSetOf(rules);
  const position = positionOf(exercise.position, (await visit()).viewer, judged);
  const title = lesson ? t("practice.tip", { number: lesson.number }) : t("practice.title");
  const next = lesson ? exercisePath(lesson.nextId ?? "habits") : "/practice";
  const details = [
    t("board.round", { round: Object.keys(card).length + 1, rounds: categories.length }),
    t("common.rollsLeft", { left: rollsLeft }),
    rules !== DEFAULT_RULES && rulesName(rules),
  ];

  return (
    <main id="main" className={board.screen}>
      <title>{t("shell.title", { title })}</title>
      <header className={bar.bar}>
        <a className={bar.back} href="/" aria-label={t("home.title")}>
          <Icon name="back" />
        </a>
        <div>
          <h1 tabIndex={-1} data-mine="">
            {title}
          </h1>
          <p>{details.filter(Boolean).join(" · ")}</p>
        </div>
        <a className={styles.habits} href="/practice/habits">
          {t("practice.habits")}
        </a>
      </header>
      <ButtonForm
        key={position}
        action={answerAction}
        className={board.turn}
        data-rows={Math.ceil((categories.length + (upperBonus ? 1 : 0)) / 2)}
      >
        {/* Enter on a die would else press the first box. */}
        <input type="submit" disabled hidden />
        <input type="hidden" name="exercise" value={id} />
        <div className={board.scrolling}>
          <PositionCard position={position} />
        </div>
        <div className={tray.tray}>
          <div className={tray.words} role="group" aria-label={t("daily.coach")} tabIndex={0} data-tall="">
            <Notice />
            {judged ? (
              <Verdict exercise={exercise} judged={judged} />
            ) : (
              <p className={styles.question}>
                {t(rollsLeft > 0 ? "practice.holdOrScore" : "practice.whichBox")}
              </p>
            )}
          </div>
          <PositionDice position={position} />
        </div>
        <div className={judged ? `${buttons.buttons} ${styles.afterwards}` : buttons.buttons}>
          {judged && (
            <a className="primary" href={next}>
              {t("practice.next")}
            </a>
          )}
          {(rollsLeft > 0 || !judged) && (
            <button className={judged ? "button" : "primary"} disabled={rollsLeft === 0}>
              {rollsLeft > 0
                ? t(judged ? "practice.tryHold" : "board.rollAgain")
                : t("board.roll", { left: 0 })}
            </button>
          )}
        </div>
      </ButtonForm>
    </main>
  );
}
