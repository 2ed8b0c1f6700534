import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { following } from "@/app/_live/follow";
import { Conversation } from "@/app/_talk/conversation";
import { conversationAround, Messages } from "@/app/_talk/messages";
import { Name } from "@/app/_ui/name";
import { type PageProps, clubPath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { readClubTalk } from "@/lib/clubs/talk";
import { clubReactAction, clubSayAction } from "./actions";

export default async function ClubTalkPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t } = words();
  const [{ id }, { context, viewer }] = [await params, await visit()];
  const path = `${clubPath(id)}/talk`;
  const talk = await readClubTalk(context, viewer, id);
  if (!talk) redirect(clubPath(id));
  const log = (
    <div role="log" aria-label={t("talk.log")} aria-relevant="additions">
      <Messages talk={talk.messages} now={talk.now} />
    </div>
  );
  return (
    <Shell
      title={t("talk.title")}
      tab="clubs"
      back={clubPath(id)}
      width="narrow"
      follows={following(talk, `/poll${path}`)}
    >
      <section className="paper stack">
        <h2>
          <Name>{talk.name}</Name>
        </h2>
        {talk.messages.length === 0 && <p className="muted">{t("club.noTalk")}</p>}
        <Conversation
          {...await conversationAround(log, ["club", id])}
          sayAction={clubSayAction}
          reactAction={clubReactAction}
        />
        <a className="button without-script" href={path}>
          {t("lobby.check")}
        </a>
      </section>
      <a className="quiet small-print" href={withQuery("/report", { club: id })}>
        {t("report.link")}
      </a>
    </Shell>
  );
}
