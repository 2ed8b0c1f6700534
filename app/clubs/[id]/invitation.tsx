import type { ReactNode } from "react";
import { Shell } from "@/app/_frame/shell";
import { PreviewTags } from "@/app/_preview/tags";
import { ButtonForm } from "@/app/_ui/button-form";
import { DiceRow } from "@/app/_ui/die";
import { Hero } from "@/app/_ui/hero";
import { Name } from "@/app/_ui/name";
import { clubPath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { viewInvitation } from "@/lib/clubs/view";
import { joinClubAction } from "../actions";
import { ClubFields } from "../club-form";
import { NoClub } from "../no-club";
import { clubPreview } from "./club-preview";

/** A club's address, to anyone who is not in it. */
export async function Invitation({ clubId, code }: { clubId: string; code?: string }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const club = await viewInvitation(context, viewer, { clubId, code });
  const next = withQuery(clubPath(clubId), { join: code });
  const signIn = withQuery("/sign-in", { next });
  const hasAccount = viewer?.isGuest === false;
  // A member who is signed out gets here too.
  if (!club) return hasAccount ? <NoClub /> : <NoClub href={signIn} link={t("club.memberSignIn")} />;
  return (
    <Shell title={club.name} heading={null} tab="none" back={viewer && "/"} width="narrow" path={next}>
      <meta name="robots" content="noindex" />
      {!viewer && (
        <PreviewTags preview={clubPreview(words(), club)} path={clubPath(clubId)} query={{ join: code }} />
      )}
      <Hero
        picture={<DiceRow dice={[2, 3, 4, 5, 6]} />}
        heading={<Name>{club.name}</Name>}
        text={t("club.size", { size: club.size })}
      />
      <div className="paper stack">
        <p>{club.isFull ? t("refusal.club-full") : t("club.invited")}</p>
        {hasAccount ? (
          !club.isFull && (
            <ButtonForm action={joinClubAction} className="stack">
              <ClubFields clubId={clubId} />
              {code && <input type="hidden" name="join" value={code} />}
              <button className="primary">{t("club.join")}</button>
            </ButtonForm>
          )
        ) : (
          <>
            {!club.isFull && (
              <a className="primary" href={withQuery("/sign-up", { next })}>
                {t("club.signUp")}
              </a>
            )}
            <a className="button" href={signIn}>
              {t("lobby.signIn")}
            </a>
          </>
        )}
      </div>
    </Shell>
  );
}
