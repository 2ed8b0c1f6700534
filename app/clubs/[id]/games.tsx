import type { ReactNode } from "react";
import { Avatar, Faces } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { AnyOf } from "@/app/_ui/choices";
import { Folded } from "@/app/_ui/form";
import { PageIcon } from "@/app/_ui/page-icon";
import { type LinkLine, LinkList } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { clubPath, gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { clubGameAction } from "@/app/clubs/actions";
import { ClubFields } from "@/app/clubs/club-form";
import type { RunningGame } from "@/lib/clubs/game-lists";
import type { ClubView } from "@/lib/clubs/view";
import { MAX_SEATS } from "@/lib/core/rules/state";
import { memberOptions } from "./member-options";
import { ShowAll } from "./show-all";

const MOST_FACES = 3;

export function RunningGames({ club: { running, tally } }: { club: ClubView }): ReactNode {
  const { t } = words();
  const lines = running.map((game): LinkLine => ({
    href: gamePath(game.id),
    picture: <Faces players={game.players.slice(0, MOST_FACES)} />,
    title: t("club.game", { number: tally.games + game.number }),
    detail: <Named text={wordProgress(game)} players={game.players} />,
    aside: game.mine !== "nothing" && (
      <b className="primary">{game.mine === "turn" ? t("home.play") : t("club.sitDown")}</b>
    ),
  }));
  return (
    lines.length > 0 && (
      <section className="paper" aria-label={t("club.running")}>
        <LinkList lines={lines} />
      </section>
    )
  );
}

function wordProgress({ mine, toMove, expected, round, isOnOneDevice }: RunningGame): string {
  const { t, listOf, plainNameOf } = words();
  const awaited = toMove.length > 0 ? toMove : expected;
  const who = isOnOneDevice
    ? t("table.link")
    : mine === "turn"
      ? t("home.list.turn")
      : awaited.length > 0 && t("headline.waitingFor", { names: listOf(awaited.map(plainNameOf)) });
  return mine === "seat"
    ? t("club.seatForYou")
    : [who, t("review.round", { round })].filter(Boolean).join(" · ");
}

/** Everyone is ticked who fits at one table, so that one press starts a family's game. It would wait for someone on holiday. */
export function StartGame({ club }: { club: ClubView }): ReactNode {
  const { t, rulesName } = words();
  const { id, size, members, running, rules, pace, deadlineDays } = club;
  const others = members.rows.filter(({ isMe }) => !isMe);
  const fits = size <= MAX_SEATS;
  const terms = [
    rulesName(rules),
    t(`pace.${pace}.name`),
    deadlineDays && t("terms.deadline", { days: deadlineDays }),
  ];
  const buttons = (
    <div className="ways-on">
      <button className={size > 1 && running.length === 0 ? "primary" : "button"}>
        <PageIcon name="plus" />
        {t("newGame.title")}
      </button>
      <button className="button" form="pad">
        <PageIcon name="pencil" />
        {t("table.link")}
      </button>
    </div>
  );
  const who = (
    <>
      <AnyOf
        name="member"
        label={t("newGame.who")}
        hint={t("club.whoHint", { most: MAX_SEATS - 1 })}
        look="faces"
        options={memberOptions(others, ({ isOnHoliday }) => fits && !isOnHoliday)}
      />
      {members.hasMore && <ShowAll club={club} anchor="start" />}
      <small>{terms.filter(Boolean).join(" · ")}</small>
    </>
  );
  return (
    <>
      <ButtonForm id="start" action={clubGameAction} className="stack offer">
        <ClubFields clubId={id} />
        {!fits && <div className="paper stack">{who}</div>}
        {buttons}
        {fits && others.length > 0 && (
          <Folded summary={t("club.chooseWho")} fields={[]} isSheet>
            {who}
          </Folded>
        )}
      </ButtonForm>
      <form id="pad" action={`${clubPath(id)}/pad`} hidden />
    </>
  );
}

export function LatestGames({ club: { games, now } }: { club: ClubView }): ReactNode {
  const { t, ago, listOf, plainNameOf } = words();
  return (
    <section className="paper stack">
      <h2>{t("club.games")}</h2>
      {games.length === 0 ? (
        <p>{t("club.noGames")}</p>
      ) : (
        <LinkList
          lines={games.map(({ id, endedAt, seats }) => ({
            href: gamePath(id),
            picture: seats[0] && <Avatar player={seats[0].player} />,
            title: listOf(
              seats.map(({ player, total, isOut }) => {
                const name = plainNameOf(player);
                if (isOut) return t("club.seatOut", { name });
                return total > 0 ? t("club.seat", { name, total }) : name;
              }),
            ),
            detail: ago(endedAt, now),
          }))}
        />
      )}
    </section>
  );
}
