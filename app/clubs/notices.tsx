import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { Named } from "@/app/_ui/named";
import { clubPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { NoticeView } from "@/lib/clubs/news";
import { wordNotice } from "@/lib/words/club";
import { dismissNoticeAction, joinClubAction } from "./actions";

/** What clubs have to tell. Their buttons name the `NoticeForms`, since a fragment can hold no action. */
export function ClubNotices({ notices }: { notices: readonly NoticeView[] }): ReactNode {
  const { t } = words();
  return notices.map((notice) => {
    const { clubId, kind, players } = notice;
    return (
      <div key={clubId + kind} className="notice told">
        <a
          href={
            clubPath(clubId) + (kind === "chat-gone" ? "/chat" : kind.startsWith("league") ? "#league" : "")
          }
        >
          <Named text={wordNotice(words(), notice)} players={[...players, { name: notice.club }]} />
        </a>
        {kind === "invited" && (
          <button className="button" form="join-club" name="club" value={clubId}>
            {t("club.join")}
          </button>
        )}
        <button className="button" form="club-notice" name="notice" value={`${clubId} ${kind}`}>
          {kind === "invited" ? t("lobby.decline") : t("home.dismiss")}
        </button>
      </div>
    );
  });
}

export function NoticeForms({ path }: { path: string }): ReactNode {
  return (
    <>
      <ButtonForm id="club-notice" action={dismissNoticeAction} hidden>
        <input type="hidden" name="next" value={path} />
      </ButtonForm>
      <ButtonForm id="join-club" action={joinClubAction} hidden />
    </>
  );
}
