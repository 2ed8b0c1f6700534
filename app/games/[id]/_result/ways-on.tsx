import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { OneOf } from "@/app/_ui/choices";
import { Named } from "@/app/_ui/named";
import { ShareButton } from "@/app/_ui/share";
import { shareWords } from "@/app/_ui/share-link";
import { dayPath, gamePath } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { sitterOf } from "@/lib/words/board/card";
import type { Link } from "@/lib/words/board/view";
import type { GameView } from "@/lib/game-views/game-view";
import { moveAction } from "../_board/actions";
import { rematchAction } from "../_board/seat-actions";
import { declineAction } from "../_lobby/actions";
import { GameForm } from "../game-form";
import { LuckyPhrase } from "../lucky-phrase";

/** What can follow a game: the same again, another that waits, passing it on, or its review. */
export async function WaysOn({ game, next }: { game: GameView; next?: Link }): Promise<ReactNode> {
  const { t } = words();
  const { origin } = await visit();
  const { id, dayPlayed, canRematch } = game;
  const path = gamePath(id);
  const links = [
    ...(dayPlayed ? [{ text: t("daily.compare"), href: dayPath(dayPlayed.day) }] : []),
    ...(next ? [next] : []),
  ];
  if (!canRematch && links.length === 0) links.push({ text: t("board.ownGame"), href: "/games/new" });

  return (
    <>
      <RematchNews game={game} />
      {canRematch && (
        <GameForm gameId={id} action={rematchAction} className="stack">
          <LuckyPhrase />
          {game.playsAgainAtOnce && !game.rematch && game.seats.length > 1 && <WhoStarts game={game} />}
          <button className="primary" data-next>
            {game.playsAgainAtOnce ? t("table.again") : t("standings.rematch")}{" "}
          </button>
        </GameForm>
      )}
      {links.map(({ text, href }, index) => (
        <a key={href} className={canRematch || index > 0 ? "button" : "primary"} href={href}>
          <span>{text}</span>
        </a>
      ))}
      <div className="ways-on">
        {game.canUndo && (
          <GameForm gameId={id} action={moveAction}>
            <input type="hidden" name="moveCount" value={game.moveCount} />
            <button className="button" name="undo" value="yes">
              {t("pad.undo")}
            </button>
          </GameForm>
        )}
        {game.canShareResult && (
          <ShareButton
            className="button"
            shared={{ url: origin + path }}
            label={t("share.result")}
            said={shareWords("link", t("share.resultTitle"))}
          />
        )}
        {game.canReview && (
          <a className="button" href={`${path}/review`}>
            {t("review.heading")}
          </a>
        )}
      </div>
    </>
  );
}

/** The seat after the one that began, unless another is tapped. */
function WhoStarts({ game: { seats, starter } }: { game: GameView }): ReactNode {
  const { t, plainNameOf } = words();
  const options = seats.map((seat) => ({
    value: String(seat.number),
    label: plainNameOf(seat),
    face: sitterOf(words(), seat),
  }));
  return (
    <OneOf
      name="starter"
      label={t("lobby.starter")}
      look="faces"
      options={options}
      chosen={String(((starter ?? 0) + 1) % seats.length)}
      isSheet
    />
  );
}

function RematchNews({ game: { rematch, playsAgainAtOnce } }: { game: GameView }): ReactNode {
  const { t, plainNameOf } = words();
  if (!rematch) return null;
  const { id, askedBy } = rematch;
  if (askedBy)
    return (
      <GameForm gameId={id} action={declineAction} className="notice entry rematch-asked">
        <Avatar player={askedBy} />
        <Named text={t("alert.rematch", { host: plainNameOf(askedBy) })} players={[askedBy]} />
        <button className="button">{t("alerts.no")}</button>
      </GameForm>
    );
  return (
    <a className="notice" href={gamePath(id)}>
      {playsAgainAtOnce ? t("table.playingAgain") : t("standings.hasRematch")}
    </a>
  );
}
