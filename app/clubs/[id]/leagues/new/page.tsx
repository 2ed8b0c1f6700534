import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { OneOf } from "@/app/_ui/choices";
import { Checkbox, Form } from "@/app/_ui/form";
import { deadlineOptions, RulesChoice } from "@/app/_ui/rules-choice";
import { clubPath, type PageProps } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { openLeagueAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { USUAL_DEADLINE } from "@/app/clubs/forms";
import { viewClub } from "@/lib/clubs/view";
import { LEAST_ENTRANTS, MOST_ENTRANTS } from "@/lib/core/league/league";

export default async function NewLeaguePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const { id } = await params;
  const { context, viewer } = await signedInVisit(clubPath(id));
  const club = await viewClub(context, viewer, id);
  if (!club?.isOwner) redirect(clubPath(id));
  return (
    <Sheet title={t("league.new")} tab="clubs" back={clubPath(id)}>
      <p>{t("league.newText", { least: LEAST_ENTRANTS, most: MOST_ENTRANTS })}</p>
      <Form action={openLeagueAction}>
        <ClubFields clubId={id} />
        <RulesChoice chosen={club.rules} />
        <OneOf
          look="chips"
          name="deadline"
          label={t("newGame.deadline")}
          hint={t("newGame.deadlineHint")}
          options={deadlineOptions()}
          chosen={USUAL_DEADLINE}
        />
        <Checkbox name="plays" label={t("league.ownerPlays")} defaultChecked />
        <button className="primary">{t("league.open")}</button>
      </Form>
    </Sheet>
  );
}
