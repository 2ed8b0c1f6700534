import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { ButtonForm } from "@/app/_ui/button-form";
import { clubPath, type PageProps } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import {
  callOffLeagueAction,
  closeClubAction,
  handOverAction,
  leaveClubAction,
  leaveLeagueAction,
  removeMemberAction,
} from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { viewClub } from "@/lib/clubs/view";

/** What cannot be undone, and so is asked about first. */
const STEPS = [
  { step: "leave", action: leaveClubAction, isOwners: false, about: "club" },
  { step: "close", action: closeClubAction, isOwners: true, about: "club" },
  { step: "remove", action: removeMemberAction, isOwners: true, about: "member" },
  { step: "hand-over", action: handOverAction, isOwners: true, about: "member" },
  { step: "drop-out", action: leaveLeagueAction, isOwners: false, about: "league" },
  { step: "call-off", action: callOffLeagueAction, isOwners: true, about: "league" },
] as const;

export default async function ConfirmPage({
  params,
  searchParams,
}: PageProps<"id" | "step">): Promise<ReactNode> {
  const { t } = words();
  const [{ id, step: asked }, query] = [await params, await searchParams];
  const { context, viewer } = await signedInVisit(clubPath(id));
  const club = await viewClub(context, viewer, id, { showsAll: true });
  const found = STEPS.find(({ step }) => step === asked);
  if (!club || !found || (found.isOwners && !club.isOwner)) redirect(clubPath(id));
  const { step, action, about } = found;
  // Only a member's real name is shown, so that nobody can put words on this page.
  const member = club.members.rows.find(({ handle }) => handle === query.player);
  const name = member?.player.name ?? "";
  if (about === "member" && !name) redirect(clubPath(id));

  return (
    <Sheet tab="clubs" title={t(`club.confirm.${step}.title`, { club: club.name, name })}>
      <p>{t(`club.confirm.${step}.text`)}</p>
      <ButtonForm action={action} className="stack">
        <ClubFields clubId={id} league={about === "league" ? club.league?.number : undefined} />
        {member && <input type="hidden" name="player" value={member.handle} />}
        <button className="button">{t(`club.confirm.${step}.yes`)}</button>
        <a className="primary" href={clubPath(id)}>
          {t("club.confirm.no")}
        </a>
      </ButtonForm>
    </Sheet>
  );
}
