import type { ReactNode } from "react";
import { doorwayPath } from "@/app/_door/asking";
import { Door, DoorwayFields } from "@/app/_door/door";
import { NameField } from "@/app/_entrance/name-field";
import { Shell } from "@/app/_frame/shell";
import { following } from "@/app/_live/follow";
import { PreviewTags } from "@/app/_preview/tags";
import { Faces } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { Form } from "@/app/_ui/form";
import { Hero } from "@/app/_ui/hero";
import { Name } from "@/app/_ui/name";
import { Once } from "@/app/_ui/once";
import { clubCodeIn, clubPath, type Query, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { joinAsGuestAction, joinClubAction } from "@/app/clubs/actions";
import { NoClub } from "@/app/clubs/no-club";
import { viewInvitation } from "@/lib/clubs/view";
import { viewDoor } from "@/lib/door/view";
import { clubPreview } from "./club-preview";

/** A club's address, to anyone who is not in it. */
export async function Invitation({ clubId, query }: { clubId: string; query: Query }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const doorway = { clubId, code: clubCodeIn(query.join) };
  const club = await viewInvitation(context, viewer, doorway);
  const next = doorwayPath(doorway);
  // A member who is signed out gets here too.
  if (!club)
    return viewer?.isGuest === false ? (
      <NoClub />
    ) : (
      <NoClub href={withQuery("/sign-in", { next })} link={t("club.memberSignIn")} />
    );
  const door = await viewDoor(context, viewer, doorway);

  function wayIn(namesake?: string | null): ReactNode {
    const join = <button className={namesake ? "button" : "primary"}>{t("club.join")}</button>;
    if (club?.isFull) return <p className="notice">{t("refusal.club-full")}</p>;
    if (viewer?.name)
      return (
        <ButtonForm action={joinClubAction} className="stack">
          <DoorwayFields doorway={doorway} />
          <Once />
          {join}
        </ButtonForm>
      );
    return (
      (viewer !== undefined || context.settings.GUESTS === "on") && (
        <Form action={joinAsGuestAction}>
          <DoorwayFields doorway={doorway} />
          <NameField viewer={viewer} name="player" namesake={namesake} isBare />
          {join}
        </Form>
      )
    );
  }

  return (
    <Shell
      title={club.name}
      heading={null}
      tab="none"
      back={viewer && "/"}
      width="narrow"
      path={next}
      follows={door?.own && following(door, `/poll${clubPath(clubId)}`, { join: doorway.code })}
    >
      <meta name="robots" content="noindex" />
      {!viewer && (
        <PreviewTags
          preview={clubPreview(words(), club)}
          path={clubPath(clubId)}
          query={{ join: doorway.code }}
        />
      )}
      <Hero
        picture={<Faces players={club.faces} />}
        heading={<Name>{club.name}</Name>}
        text={t("club.playHere", { size: club.size })}
      />
      <Door door={door} doorway={doorway} namesake={query.namesake}>
        {wayIn}
      </Door>
      {viewer?.isGuest !== false && (
        <div className="row small-links">
          {!club.isFull && (
            <a className="quiet" href={withQuery("/sign-up", { next })}>
              {t("club.signUp")}
            </a>
          )}
          <a className="quiet" href={withQuery("/sign-in", { next })}>
            {t("lobby.signIn")}
          </a>
        </div>
      )}
    </Shell>
  );
}
