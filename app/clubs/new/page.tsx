import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import { withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { takesGuests } from "@/lib/accounts/admission";
import { MOST_MEMBERS } from "@/lib/clubs/membership";
import { LONGEST_CLUB_NAME } from "@/lib/clubs/name";
import { createClubAction } from "../actions";

export default async function NewClubPage(): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  if (!viewer && !(await takesGuests(context))) redirect(withQuery("/sign-in", { next: "/clubs/new" }));
  return (
    <Sheet tab="clubs" back="/clubs" path="/clubs/new" title={t("club.new")}>
      <p>{t("club.newText", { most: MOST_MEMBERS })}</p>
      <Form action={createClubAction}>
        <Field
          name="name"
          label={t("club.name")}
          hint={t("club.nameHint", { most: LONGEST_CLUB_NAME })}
          autoComplete="off"
          required
        />
        <NameField viewer={viewer} name="player" />
        <button className="primary">{t("club.create")}</button>
      </Form>
    </Sheet>
  );
}
