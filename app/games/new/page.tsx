import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { Checkbox, Field, Folded, Form, type Options, Select } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { RulesChoice } from "@/app/_ui/rules-choice";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { MAX_SEATS, PACES } from "@/lib/core/rules/state";
import { PLAIN_GAME, usualChoices } from "@/lib/play/create";
import { recentOpponents } from "@/lib/play/invitations";
import { botOptions } from "../[id]/terms";
import { createGameAction } from "./actions";
import styles from "./new-game.module.css";

function counts(from: number, label: (count: number) => string): Options {
  return Array.from({ length: MAX_SEATS }, (_, index) => [String(from + index), label(from + index)]);
}

export default async function NewGamePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const invite = (await searchParams).invite?.toString();
  const { context, viewer } = await signedInVisit(withQuery("/games/new", { invite }));
  const [opponents, usual] = [await recentOpponents(context, viewer), await usualChoices(context, viewer)];
  const isUnusual = (["bots", "pace", "deadlineDays", "hints"] as const).some(
    (name) => usual[name] !== PLAIN_GAME[name],
  );
  return (
    <Sheet title={t("newGame.title")}>
      <Form action={createGameAction}>
        <Once />
        <Select
          name="players"
          label={t("newGame.players")}
          hint={t("newGame.playersHint")}
          options={[
            ["open", t("newGame.open")],
            ...counts(1, (count) => t("newGame.playerCount", { count })),
          ]}
          // A challenge from a profile is a game for two.
          defaultValue={invite ? "2" : String(usual.players)}
        />
        <RulesChoice chosen={usual.rules} />
        {opponents.length > 0 && (
          <fieldset>
            <legend>{t("newGame.recent")}</legend>
            <div className={styles.opponents}>
              {opponents.map((name) => (
                <Checkbox key={name} name="opponent" value={name} label={name} />
              ))}
            </div>
          </fieldset>
        )}
        <button className="primary">{t("newGame.submit")}</button>
        <Folded summary={t("newGame.more")} fields={["invite"]} isOpen={isUnusual || invite !== undefined}>
          <Field
            name="invite"
            label={t("newGame.invite")}
            hint={t("newGame.inviteHint")}
            defaultValue={invite}
            autoCapitalize="none"
            autoComplete="off"
          />
          <div className={styles.pair}>
            <Select
              name="bots"
              label={t("newGame.bots")}
              options={counts(0, (count) => t("newGame.botCount", { count }))}
              defaultValue={invite ? "0" : String(usual.bots)}
            />
            <Select
              name="level"
              label={t("newGame.level")}
              options={botOptions()}
              defaultValue={usual.level}
            />
          </div>
          <Select
            name="starter"
            label={t("lobby.starter")}
            hint={t("newGame.starterHint")}
            options={[
              ["lot", t("lobby.byLot")],
              ["me", t("newGame.me")],
            ]}
            defaultValue={usual.starter}
          />
          <Select
            name="pace"
            label={t("newGame.pace")}
            options={PACES.map((pace) => [pace, t(`newGame.${pace}`)])}
            defaultValue={usual.pace}
          />
          <Select
            name="deadline"
            label={t("newGame.deadline")}
            hint={t("newGame.deadlineHint")}
            options={[
              ["", t("newGame.noLimit")],
              ...DEADLINE_DAYS.map((days) => [String(days), t("newGame.days", { days })] as const),
            ]}
            defaultValue={String(usual.deadlineDays ?? "")}
          />
          <Checkbox
            name="hints"
            label={t("newGame.hints")}
            hint={t("newGame.hintsHint")}
            defaultChecked={usual.hints}
          />
        </Folded>
      </Form>
      <a className="quiet" href="/table">
        {t("table.link")}
      </a>
    </Sheet>
  );
}
