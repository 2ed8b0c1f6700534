import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { Checkbox, Field, Form, type Options, Select } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { RULE_SET_IDS } from "@/lib/core/rules/rule-sets";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { recentOpponents } from "@/lib/play/invitations";
import { botOptions } from "../[id]/terms";
import { createGameAction } from "./actions";
import styles from "./new-game.module.css";

function counts(from: number, label: (count: number) => string): Options {
  return Array.from({ length: MAX_SEATS }, (_, index) => [String(from + index), label(from + index)]);
}

export default async function NewGamePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t, rulesName } = words();
  const invite = (await searchParams).invite?.toString();
  const { context, viewer } = await signedInVisit(withQuery("/games/new", { invite }));
  const opponents = await recentOpponents(context, viewer);
  return (
    <Sheet title={t("newGame.title")}>
      <Form action={createGameAction}>
        <Once />
        <Select
          name="players"
          label={t("newGame.players")}
          hint={t("newGame.playersHint")}
          options={counts(1, (count) => t("newGame.playerCount", { count }))}
          defaultValue="2"
        />
        <Field
          name="invite"
          label={t("newGame.invite")}
          hint={t("newGame.inviteHint")}
          defaultValue={invite}
          autoCapitalize="none"
          autoComplete="off"
        />
        {opponents.length > 0 && (
          <fieldset className="row">
            <legend>{t("newGame.recent")}</legend>
            {opponents.map((name) => (
              <Checkbox key={name} name="opponent" value={name} label={name} />
            ))}
          </fieldset>
        )}
        <div className={styles.pair}>
          <Select
            name="bots"
            label={t("newGame.bots")}
            options={counts(0, (count) => t("newGame.botCount", { count }))}
          />
          <Select name="level" label={t("newGame.level")} options={botOptions()} defaultValue="steady" />
        </div>
        <div className={styles.pair}>
          <Select
            name="rules"
            label={t("newGame.rules")}
            options={RULE_SET_IDS.map((id) => [id, rulesName(id)])}
          />
          <Select
            name="starter"
            label={t("lobby.starter")}
            options={[
              ["lot", t("lobby.byLot")],
              ["me", t("newGame.me")],
            ]}
          />
        </div>
        <Select
          name="pace"
          label={t("newGame.pace")}
          options={PACES.map((pace) => [pace, t(`newGame.${pace}`)])}
        />
        <Select
          name="deadline"
          label={t("newGame.deadline")}
          hint={t("newGame.deadlineHint")}
          options={[
            ["", t("newGame.noLimit")],
            ...DEADLINE_DAYS.map((days) => [String(days), t("newGame.days", { days })] as const),
          ]}
        />
        <Checkbox name="hints" label={t("newGame.hints")} hint={t("newGame.hintsHint")} />
        <button className="primary">{t("newGame.submit")}</button>
      </Form>
    </Sheet>
  );
}
