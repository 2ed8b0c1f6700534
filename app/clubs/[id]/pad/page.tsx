import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { AnyOf } from "@/app/_ui/choices";
import { Field, Form } from "@/app/_ui/form";
import { type PageProps, clubPath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { memberOptions } from "@/app/clubs/[id]/member-options";
import { clubPadAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { viewClub } from "@/lib/clubs/view";
import { MAX_SEATS } from "@/lib/core/rules/state";

export default async function ClubPadPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const [{ id }, { context, viewer }] = [await params, await visit()];
  const club = await viewClub(context, viewer, id, { showsAll: true });
  if (!club) redirect(clubPath(id));
  return (
    <Sheet title={t("table.link")} tab="clubs" back={clubPath(id)}>
      <Form action={clubPadAction}>
        <ClubFields clubId={id} />
        <AnyOf
          name="member"
          label={t("club.padWho")}
          hint={t("club.padHint")}
          look="faces"
          options={memberOptions(club.members.rows, () => club.size <= MAX_SEATS)}
        />
        <Field
          name="visitors"
          label={t("club.visitors")}
          hint={t("club.visitorsHint")}
          autoCapitalize="words"
          autoComplete="off"
        />
        <button className="primary">{t("lobby.start")}</button>
      </Form>
    </Sheet>
  );
}
