import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { Icon } from "@/app/_ui/icon";
import { Name } from "@/app/_ui/name";
import { Named } from "@/app/_ui/named";
import { clubPath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { joinClubAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import { Wins } from "@/app/clubs/wins";
import type { NoticeView } from "@/lib/clubs/news";
import type { TallyView } from "@/lib/clubs/tally";
import type { ClubHeading } from "@/lib/clubs/view";
import { wordNotice } from "@/lib/words/club";
import { GameForm } from "../game-form";
import { foundClubAction } from "./actions";

export function TallyAtResult({ club, tally }: { club: ClubHeading; tally: TallyView }): ReactNode {
  const { t, plainNameOf } = words();
  const records = (["best", "run"] as const).flatMap((kind) =>
    tally[kind]?.isNew ? { kind, ...tally[kind] } : [],
  );
  return (
    <section className="paper stack tally">
      <header>
        <h2>{t("tally.wins")}</h2>
        <a href={clubPath(club.id)}>
          <Name>{club.name}</Name>
        </a>
      </header>
      <Wins tally={tally} />
      {records.map(({ kind, player, value }) => (
        <b key={kind}>
          <Named text={t(`tally.new.${kind}`, { name: plainNameOf(player), value })} players={[player]} />
        </b>
      ))}
    </section>
  );
}

export function FoundClub({ gameId }: { gameId: string }): ReactNode {
  const { t } = words();
  return (
    <GameForm gameId={gameId} action={foundClubAction} className="stack offer">
      <button className="button">
        <Icon name="people" />
        {t("club.found")}
      </button>
      <small className="centred">{t("club.foundText")}</small>
    </GameForm>
  );
}

export function ClubInvitation({ notice }: { notice: NoticeView }): ReactNode {
  return (
    <ButtonForm action={joinClubAction} className="paper stack">
      <ClubFields clubId={notice.clubId} />
      <Named text={wordNotice(words(), notice)} players={notice.players} />
      <button className="button">{words().t("club.join")}</button>
    </ButtonForm>
  );
}
