import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { takesGuests } from "@/lib/accounts/admission";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { Sheet } from "../_frame/sheet";
import { Checkbox, Form, Select, TextArea } from "../_ui/form";
import { Once } from "../_ui/once";
import { RulesChoice } from "../_ui/rules-choice";
import { withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";
import { startTableAction } from "./actions";

export default async function TablePage(): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  if (!viewer && !(await takesGuests(context))) redirect(withQuery("/sign-in", { next: "/table" }));
  return (
    <Sheet title={t("table.title")}>
      <Form action={startTableAction}>
        <Once opensSession={!viewer} />
        <TimeZoneGuess />
        <TextArea
          name="names"
          label={t("table.names")}
          hint={t("table.namesHint")}
          rows={2}
          autoCapitalize="words"
          autoComplete="off"
          required
        />
        <Select
          name="dice"
          label={t("advisor.dice")}
          options={[
            ["app", t("table.app")],
            ["real", t("table.real")],
          ]}
        />
        <RulesChoice />
        <Checkbox name="hints" label={t("newGame.hints")} />
        <button className="primary">{t("lobby.start")}</button>
      </Form>
    </Sheet>
  );
}
