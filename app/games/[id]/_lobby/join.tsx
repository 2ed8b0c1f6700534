import type { ReactNode } from "react";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { Field, Folded, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { gamePath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { LuckyPhrase } from "../lucky-phrase";
import { joinAction } from "./actions";

/** The way to a seat, for someone who has followed the link. */
export async function Join({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const next = gamePath(game.id);
  if (game.told.some(({ kind }) => kind === "removed"))
    return (
      <a className="primary" href="/games/new">
        {t("board.ownGame")}
      </a>
    );
  if (!game.isInvited && !game.hasRoom) {
    return (
      <p className="paper">
        {t("lobby.kept")}{" "}
        {viewer?.isGuest !== false && <a href={withQuery("/sign-in", { next })}>{t("lobby.keptSignIn")}</a>}
      </p>
    );
  }
  const mayJoin = viewer !== undefined || context.settings.GUESTS === "on";
  return (
    <section className="paper stack">
      <p>
        {t("lobby.pitch")} <a href="/rules">{t("rules.title")}</a>
      </p>
      {mayJoin && (
        <Form action={joinAction}>
          <input type="hidden" name="game" value={game.id} />
          <Once opensSession={!viewer} />
          {!viewer?.name && (
            <Field name="name" label={t("guest.name")} autoComplete="given-name" enterKeyHint="go" required />
          )}
          <TimeZoneGuess />
          <button className="primary">{t("lobby.join")}</button>
          <Folded summary={t("lobby.addPhrase")} fields={["phrase"]}>
            <LuckyPhrase label={t("lobby.phrase")} hint={t("lobby.phraseHint")} />
          </Folded>
        </Form>
      )}
      {!viewer && (
        <div className="row">
          <a className={mayJoin ? "quiet" : "primary"} href={withQuery("/sign-up", { next })}>
            {t("lobby.signUp")}
          </a>
          <a className={mayJoin ? "quiet" : "button"} href={withQuery("/sign-in", { next })}>
            {game.isOpen ? t("board.signIn") : t("lobby.signIn")}
          </a>
        </div>
      )}
      {!viewer && game.isRated && <small>{t("lobby.guestUnrated")}</small>}
    </section>
  );
}
