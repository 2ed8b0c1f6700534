import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { ButtonForm } from "@/app/_ui/button-form";
import { Field, Form } from "@/app/_ui/form";
import { Icon } from "@/app/_ui/icon";
import { LinkList } from "@/app/_ui/link-list";
import { DeadlineChoice, PaceChoice, RulesChoice } from "@/app/_ui/rules-choice";
import { clubPath, type PageProps, withQuery } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { renameClubAction, renewLinkAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { Who } from "@/app/clubs/who";
import { LONGEST_CLUB_NAME } from "@/lib/clubs/name";
import { viewClub } from "@/lib/clubs/view";
import { termsAction } from "./actions";

export default async function ManageClubPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { id } = await params;
  const path = clubPath(id);
  const { context, viewer } = await signedInVisit(`${path}/manage`);
  const club = await viewClub(context, viewer, id, { showsAll: true });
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
      <section className="paper stack">
        <h2>{t("club.terms")}</h2>
        <Form action={termsAction}>
          <ClubFields clubId={id} />
          <RulesChoice chosen={club.rules} />
          <PaceChoice chosen={club.pace} />
          <DeadlineChoice chosen={club.deadlineDays} />
          <button className="button">{t("lobby.save")}</button>
        </Form>
      </section>
      <section className="paper">
        <LinkList
          lines={[
            {
              href: `${path}/chat`,
              picture: <Icon name="talk" />,
              title: t("chat.title"),
              detail: t("chat.services"),
            },
          ]}
        />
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
              {others.map(({ player, handle }) => {
                const name = nameOf(player);
                return (
                  <tr key={handle}>
                    <Who player={player} />
                    <td>
                      <a
                        href={withQuery(`${path}/confirm/hand-over`, { player: handle })}
                        aria-label={t("club.handOverName", { name })}
                      >
                        {t("club.handOver")}
                      </a>
                    </td>
                    <td>
                      <a
                        href={withQuery(`${path}/confirm/remove`, { player: handle })}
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
