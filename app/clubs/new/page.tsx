import type { ReactNode } from "react";
import { Message, Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { MOST_MEMBERS } from "@/lib/clubs/membership";
import { LONGEST_CLUB_NAME } from "@/lib/clubs/name";
import { createClubAction } from "../actions";

export default async function NewClubPage(): Promise<ReactNode> {
  const { t } = words();
  const { viewer } = await signedInVisit("/clubs/new");
  if (viewer.isGuest)
    return (
      <Message
        title={t("club.new")}
        text={t("refusal.clubs-need-account")}
        href={withQuery("/sign-up", { next: "/clubs/new" })}
        link={t("signUp.link")}
      />
    );
  return (
    <Sheet tab="clubs" back="/clubs" title={t("club.new")}>
      <p>{t("club.newText", { most: MOST_MEMBERS })}</p>
      <Form action={createClubAction}>
        <Once />
        <Field
          name="name"
          label={t("club.name")}
          hint={t("club.nameHint", { most: LONGEST_CLUB_NAME })}
          autoComplete="off"
          required
        />
        <button className="primary">{t("club.create")}</button>
      </Form>
    </Sheet>
  );
}
