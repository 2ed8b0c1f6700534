import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { AnyOf, OneOf } from "@/app/_ui/choices";
import { takesGuests } from "@/lib/accounts/admission";
import { usualTable } from "@/lib/play/one-device";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { Sheet } from "../_frame/sheet";
import { Checkbox, Form, TextArea } from "../_ui/form";
import { Once } from "../_ui/once";
import { RulesChoice } from "../_ui/rules-choice";
import { type PageProps, withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { startTableAction } from "./actions";

export default async function TablePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  if (!viewer && !(await takesGuests(context))) redirect(withQuery("/sign-in", { next: "/table" }));
  const dice = (await searchParams).dice === "real" ? "real" : "app";
  const { rules, hints, players } = await usualTable(context, viewer);
  return (
    <Sheet title={dice === "real" ? t("table.link") : t("table.title")} tab="none" back="/">
      <Form action={startTableAction}>
        <Once opensSession={!viewer} />
        <TimeZoneGuess />
        {players.length > 0 && (
          <AnyOf
            name="known"
            label={t("club.padWho")}
            hint={t("table.knownHint")}
            look="faces"
            options={players.map((player) => ({
              name: "known",
              value: player.name ?? "",
              label: player.name ?? "",
              face: player,
              isTicked: false,
            }))}
          />
        )}
        <TextArea
          name="names"
          label={t("table.names")}
          hint={t(players.length > 0 ? "table.moreNamesHint" : "table.namesHint")}
          rows={2}
          autoCapitalize="words"
          autoComplete="off"
          required={players.length === 0}
        />
        <OneOf
          name="dice"
          label={t("advisor.dice")}
          look="cards"
          options={(["real", "app"] as const).map((value) => ({
            value,
            label: t(`table.${value}`),
            hint: t(`table.${value}Hint`),
          }))}
          chosen={dice}
        />
        <RulesChoice chosen={rules} />
        <Checkbox name="hints" label={t("newGame.hints")} defaultChecked={hints} />
        <button className="primary pinned">{t("lobby.start")}</button>
      </Form>
    </Sheet>
  );
}
