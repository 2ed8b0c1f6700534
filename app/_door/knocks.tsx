import type { ComponentProps, ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { DiceRow } from "@/app/_ui/die";
import { Named } from "@/app/_ui/named";
import { Once } from "@/app/_ui/once";
import { words } from "@/app/_web/visit";
import type { Knock } from "@/lib/door/view";
import { wordKnock } from "@/lib/words/club";
import { answerAction } from "./actions";

/** Those who ask to be let in. Outside an `AnswerForm`, the buttons name one. */
export function Knocks({ knocks, form }: { knocks: readonly Knock[]; form?: string }): ReactNode {
  const { t } = words();
  return knocks.map((knock) => (
    <div key={knock.id} className="paper knock" role="group" aria-labelledby={`knock-${knock.id}`}>
      <Avatar player={knock.player} />
      <p id={`knock-${knock.id}`}>
        <Named
          text={wordKnock(words(), knock)}
          players={[knock.player, ...(knock.asker ? [knock.asker] : [])]}
        />{" "}
        <small>{t("door.check")}</small>
      </p>
      <div className="row">
        <DiceRow dice={knock.dice} />
        <span>
          <button className="button" form={form} name="refuse" value={knock.id}>
            {t("door.refuse")}
          </button>
          <button className="primary" form={form} name="admit" value={knock.id}>
            {t("door.letIn")}
          </button>
        </span>
      </div>
    </div>
  ));
}

export function AnswerForm({
  path,
  children,
  ...form
}: { path: string } & Omit<ComponentProps<"form">, "action">): ReactNode {
  return (
    <ButtonForm action={answerAction} {...form}>
      <input type="hidden" name="next" value={path} />
      <Once />
      {children}
    </ButtonForm>
  );
}

/** The same with their form, on the page of the game or the club. */
export function KnocksHere({ knocks, path }: { knocks: readonly Knock[]; path: string }): ReactNode {
  return (
    knocks.length > 0 && (
      <AnswerForm path={path} className="stack">
        <Knocks knocks={knocks} />
      </AnswerForm>
    )
  );
}
