import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { Checkbox, Form, Select } from "@/app/_ui/form";
import { RulesChoice } from "@/app/_ui/rules-choice";
import { clubPath, type PageProps } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { openLeagueAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { USUAL_DEADLINE } from "@/app/clubs/forms";
import { viewClub } from "@/lib/clubs/view";
import { DEADLINE_DAYS } from "@/lib/core/game/clock";
import { LEAST_ENTRANTS, MOST_ENTRANTS } from "@/lib/core/league/league";

export default async function NewLeaguePage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const { id } = await params;
  const { context, viewer } = await signedInVisit(clubPath(id));
  if (!(await viewClub(context, viewer, id))?.isOwner) redirect(clubPath(id));
  return (
    <Sheet title={t("league.new")}>
      <p>{t("league.newText", { least: LEAST_ENTRANTS, most: MOST_ENTRANTS })}</p>
      <Form action={openLeagueAction}>
        <ClubFields clubId={id} />
        <RulesChoice />
        <Select
          name="deadline"
          label={t("newGame.deadline")}
          hint={t("newGame.deadlineHint")}
          options={DEADLINE_DAYS.map((days) => [String(days), t("newGame.days", { days })])}
          defaultValue={USUAL_DEADLINE}
        />
        <Checkbox name="plays" label={t("league.ownerPlays")} defaultChecked />
        <button className="primary">{t("league.open")}</button>
      </Form>
      <a className="quiet" href={clubPath(id)}>
        {t("club.back")}
      </a>
    </Sheet>
  );
}
