import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { ButtonForm } from "@/app/_ui/button-form";
import { Field, Form } from "@/app/_ui/form";
import { clubPath, type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { renameClubAction, renewLinkAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { Who } from "@/app/clubs/who";
import { LONGEST_CLUB_NAME } from "@/lib/clubs/name";
import { viewClub } from "@/lib/clubs/view";

export default async function ManageClubPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { id } = await params;
  const path = clubPath(id);
  const { context, viewer } = await signedInVisit(`${path}/manage`);
  const club = await viewClub(context, viewer, id, true);
  if (!club?.isOwner) redirect(path);
  const { league } = club;
  const others = club.members.rows.filter(({ isMe }) => !isMe);

  return (
    <Shell title={t("club.manage")} tab="clubs" back={path}>
      <section className="paper">
        <Form action={renameClubAction}>
          <ClubFields clubId={id} />
          <Field
            name="name"
            label={t("club.name")}
            hint={t("club.nameHint", { most: LONGEST_CLUB_NAME })}
            defaultValue={club.name}
            autoComplete="off"
            required
          />
          <button className="button">{t("club.rename")}</button>
        </Form>
      </section>
      <ButtonForm action={renewLinkAction} className="paper stack">
        <h2>{t("club.linkHeading")}</h2>
        <p>{t("club.renewText")}</p>
        <ClubFields clubId={id} />
        <button className="button">{t("club.renew")}</button>
      </ButtonForm>
      {others.length > 0 && (
        <section className="paper stack">
          <h2>{t("club.members")}</h2>
          <table className="linked">
            <tbody>
              {others.map(({ player }) => {
                const name = nameOf(player);
                return (
                  <tr key={name}>
                    <Who player={player} />
                    <td>
                      <a
                        href={withQuery(`${path}/confirm/hand-over`, { player: player.name ?? "" })}
                        aria-label={t("club.handOverName", { name })}
                      >
                        {t("club.handOver")}
                      </a>
                    </td>
                    <td>
                      <a
                        href={withQuery(`${path}/confirm/remove`, { player: player.name ?? "" })}
                        aria-label={t("club.removeName", { name })}
                      >
                        {t("club.remove")}
                      </a>
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </section>
      )}
      <div>
        {(league?.status === "signing-up" || league?.status === "playing") && (
          <a className="quiet" href={`${path}/confirm/call-off`}>
            {t("league.callOff")}
          </a>
        )}
        <a className="quiet" href={`${path}/confirm/close`}>
          {t("club.close")}
        </a>
      </div>
    </Shell>
  );
}
