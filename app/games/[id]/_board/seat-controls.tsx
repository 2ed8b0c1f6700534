import type { ReactNode } from "react";
import { Notice } from "@/app/_frame/notice";
import { Named } from "@/app/_ui/named";
import { gamePath } from "@/app/_web/paths";
import { lastAction, words } from "@/app/_web/visit";
import { RULE_SETS } from "@/lib/core/rules/rule-sets";
import { hasTurnsLeft } from "@/lib/core/rules/state";
import type { GameView, SeatView } from "@/lib/game-views/game-view";
import { SoundToggle } from "../_effects/sound-toggle";
import { AskFirst, questionPath } from "../ask-first";
import { GameForm } from "../game-form";
import { muteAction, nudgeAction } from "./seat-actions";

/** What a player can do about a running game, apart from moving. */
export function SeatControls({ game, me }: { game: GameView; me: SeatView }): ReactNode {
  const { t, nameOf, listOf } = words();
  const others = me.out ? [] : game.seats.filter((seat) => !seat.isMe);
  const nudgeable = others.filter((seat) => seat.canBeNudged);
  return (
    <>
      {/* Its button is among the news, inside the form of the turn. */}
      {others.some((seat) => seat.isAbsent) && (
        <form id="go-on" action={questionPath(game.id, "go-on")} hidden />
      )}
      {lastAction().flash.has("in") && <Notice />}
      <div id="controls" className="row">
        {nudgeable.length > 0 && (
          <GameForm gameId={game.id} action={nudgeAction}>
            <button className="button">
              <Named
                text={t("controls.nudge", { names: listOf(nudgeable.map(nameOf)) })}
                players={nudgeable}
              />
            </button>
          </GameForm>
        )}
        {game.talk && (
          <GameForm gameId={game.id} action={muteAction}>
            <button className="button" name="muted" value={game.isMuted ? "no" : "yes"}>
              {game.isMuted ? t("controls.unmute") : t("controls.mute")}
            </button>
          </GameForm>
        )}
        <SoundToggle turnOn={t("controls.soundOn")} turnOff={t("controls.soundOff")} />
        {game.canCancel && (
          <AskFirst gameId={game.id} step="cancel">
            {t("lobby.cancel")}
          </AskFirst>
        )}
        {!game.canCancel && hasTurnsLeft(RULE_SETS[game.rules], me) && (
          <form action={`${gamePath(game.id)}/resign`}>
            <button className="button">{t("controls.resign")}</button>
          </form>
        )}
      </div>
    </>
  );
}
