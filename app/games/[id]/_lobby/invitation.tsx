import type { ReactNode } from "react";
import { NameField } from "@/app/_entrance/name-field";
import { Faces } from "@/app/_ui/avatar";
import { Form } from "@/app/_ui/form";
import { Hero } from "@/app/_ui/hero";
import { Named } from "@/app/_ui/named";
import { linkTo } from "@/app/_ui/tags";
import { ToldNotices } from "@/app/_ui/told";
import { gamePath, type Query, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import type { Headline } from "@/lib/words/headline";
import { GameForm } from "../game-form";
import { LuckyPhrase } from "../lucky-phrase";
import { TableDoor } from "../table-door";
import { RulesAndDice, wordInvitationTerms } from "../terms";
import { joinAction, leaveAction } from "./actions";

/** A game that is gathering, to someone who has no seat in it yet. */
export async function Invitation({
  game,
  headline,
  query,
}: {
  game: GameView;
  query: Query;
  headline: Headline;
}): Promise<ReactNode> {
  const { t, listOf, nameOf, plainNameOf } = words();
  const { context, viewer } = await visit();
  const seated = game.seats.filter(({ isInvited }) => !isInvited);
  const isRemoved = game.told.some(({ kind }) => kind === "removed");
  const hasSeat = !isRemoved && (game.isInvited || game.hasRoom);
  const mayJoin = hasSeat && (viewer !== undefined || context.settings.GUESTS === "on");
  const next = gamePath(game.id);
  const table = t("headline.atTable", { names: listOf(seated.map(nameOf)) });

  const joinForm = (namesake?: string | null): ReactNode => (
    <Form action={joinAction}>
      <input type="hidden" name="game" value={game.id} />
      <NameField viewer={viewer} namesake={namesake} isBare />
      <button className={namesake ? "button" : "primary"}>{t("lobby.join")}</button>
      <RulesAndDice game={game}>
        <p>
          <Named text={table} players={seated} />
        </p>
        {!viewer && game.isRated && <p>{t("lobby.guestUnrated")}</p>}
        <LuckyPhrase label={t("lobby.phrase")} hint={t("lobby.phraseHint")} />
      </RulesAndDice>
    </Form>
  );
  return (
    <>
      <Hero
        picture={<Faces players={seated} label={table} />}
        heading={<Named text={headline.main} players={seated} />}
        text={
          hasSeat && (
            <>
              {t("lobby.pitch")} <strong>{wordInvitationTerms(game)}</strong>
            </>
          )
        }
      />
      <ToldNotices told={game.told} />
      <TableDoor game={game} query={query}>
        {mayJoin ? joinForm : undefined}
      </TableDoor>
      {!mayJoin && (
        <div className="stack">
          {!isRemoved && !hasSeat && (
            <p className="paper">
              <Named
                text={t("lobby.kept", { names: listOf(game.expected.map(plainNameOf)) })}
                players={game.expected}
              />{" "}
              {viewer?.isGuest !== false &&
                t.rich("lobby.keptSignIn", { link: linkTo(withQuery("/sign-in", { next })) })}
            </p>
          )}
          <a
            className={hasSeat || isRemoved ? "primary" : "button"}
            href={hasSeat ? withQuery("/sign-up", { next }) : "/games/new"}
          >
            {hasSeat ? t("lobby.signUp") : t("board.ownGame")}
          </a>
          <RulesAndDice game={game} />
        </div>
      )}
      {game.isInvited && (
        <GameForm gameId={game.id} action={leaveAction} className="stack">
          <button className="button">{t("lobby.decline")}</button>
        </GameForm>
      )}
      <div className="row small-links">
        {game.isOpen && (
          <a className="quiet" href={withQuery(next, { watch: "yes" })}>
            {t("lobby.watch")}
          </a>
        )}
        {mayJoin && !viewer && (
          <a className="quiet" href={withQuery("/sign-up", { next })}>
            {t("lobby.signUp")}
          </a>
        )}
      </div>
    </>
  );
}
