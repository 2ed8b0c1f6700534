import type { ReactNode } from "react";
import { BotChoice } from "@/app/_ui/bot-choice";
import { OneOf } from "@/app/_ui/choices";
import { Folded } from "@/app/_ui/form";
import { Named } from "@/app/_ui/named";
import { ToldNotices } from "@/app/_ui/told";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { PLAIN_GAME } from "@/lib/play/create";
import type { Headline } from "@/lib/words/headline";
import { Talk } from "../_talk/talk";
import { AskFirst } from "../ask-first";
import { GameForm } from "../game-form";
import { GuestHelp } from "../guest-help";
import { RulesAndDice, wordTerms } from "../terms";
import { addBotAction, leaveAction, startAction } from "./actions";
import { seatValue } from "./forms";
import { Invite } from "./invite";
import { Seats } from "./seats";

/** A game that has not begun, to someone who has a seat in it. */
export function Lobby({
  game,
  headline,
  origin,
}: {
  game: GameView;
  headline: Headline;
  origin: string;
}): ReactNode {
  const { t, nameOf } = words();
  const starter = game.seats[game.starter ?? -1];
  const terms = wordTerms({ ...game, isRated: false });
  return (
    <>
      {game.isRated && <p>{t("lobby.whyWait")}</p>}
      {terms && <p className="muted">{terms}</p>}
      <ToldNotices told={game.told} />
      {game.hasRoom && (
        <section id="invite" className="paper stack">
          <h2>{t("lobby.inviteTitle")}</h2>
          <Invite game={game} link={origin + gamePath(game.id)} />
        </section>
      )}
      <section className="paper stack">
        <h2>{headline.detail}</h2>
        <Seats game={game} />
        {game.me?.isHost && game.hasRoom && <AddBot game={game} />}
        {game.me?.isHost ? (
          <HostControls game={game} />
        ) : (
          <p className="muted">
            {starter ? (
              <Named text={t("lobby.starts", { name: nameOf(starter) })} players={[starter]} />
            ) : (
              t("lobby.lotStarts")
            )}
          </p>
        )}
      </section>
      <Talk game={game} />
      <div className="row">
        <a className="button without-script" href={gamePath(game.id)}>
          {t("lobby.check")}
        </a>
        {game.canCancel ? (
          <AskFirst gameId={game.id} step="cancel">
            {t("lobby.cancel")}
          </AskFirst>
        ) : (
          <GameForm gameId={game.id} action={leaveAction}>
            <button className="button">{t("lobby.leave")}</button>
          </GameForm>
        )}
      </div>
      <GuestHelp game={game} />
      <RulesAndDice game={game} />
    </>
  );
}

function AddBot({ game }: { game: GameView }): ReactNode {
  const { t } = words();
  return (
    <details className="folded">
      <summary>{t("lobby.bot")}</summary>
      <GameForm gameId={game.id} action={addBotAction} className="stack">
        <input type="hidden" name="seats" value={game.seats.length} />
        <BotChoice label={t("newGame.level")} chosen={PLAIN_GAME.level} />
        <button className="button">{t("lobby.addBot")}</button>
      </GameForm>
    </details>
  );
}

function HostControls({ game }: { game: GameView }): ReactNode {
  const { t, nameOf } = words();
  const hasCompany = game.seats.some((seat) => !seat.isHost && !seat.isInvited);
  const starter = game.seats[game.starter ?? -1];
  const picked = starter ? seatValue(starter) : "";
  const controls = (
    <GameForm gameId={game.id} action={startAction} className="stack">
      <OneOf
        key={picked}
        name="starter"
        label={t("lobby.starter")}
        look="chips"
        options={[
          { value: "", label: t("lobby.byLot") },
          ...game.seats.map((seat) => ({ value: seatValue(seat), label: nameOf(seat), face: seat })),
        ]}
        chosen={picked}
      />
      <div className="row">
        <button className="button" name="save" value="starter">
          {t("lobby.save")}
        </button>
      </div>
      <p className="muted">{hasCompany ? t("lobby.startEarly") : t("lobby.startAlone")}</p>
      <button className={hasCompany ? "primary" : "button"}>{t("lobby.start")}</button>
    </GameForm>
  );
  // To play alone is hardly what someone wants who has only just asked others.
  return hasCompany || game.expected.length === 0 ? (
    controls
  ) : (
    <Folded summary={t("newGame.more")} fields={[]}>
      {controls}
    </Folded>
  );
}
