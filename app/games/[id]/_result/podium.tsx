import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { PlayerName } from "@/app/_ui/player-name";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";

export const STEPS = 3;

/** The first three, on steps, or else all who come after them. */
export function Podium({ game, isRest }: { game: GameView; isRest?: boolean }): ReactNode {
  const { t, ordinal, signed, nameOf, plainNameOf } = words();
  const ranked = game.seats.toSorted((a, b) => a.rank - b.rank);
  return (
    <section aria-label={isRest ? undefined : t("standings.title")} className="podium">
      <ol>
        {(isRest ? ranked.slice(STEPS) : ranked.slice(0, STEPS)).map((seat) => {
          const change = game.ratingChanges?.[seat.number];
          return (
            <li
              key={seat.number}
              data-step={isRest ? undefined : Math.min(seat.rank, STEPS)}
              data-crowned={(seat.rank === 1 && ranked.length > 1) || undefined}
            >
              <small className={isRest ? "place" : "spoken"}>{ordinal(seat.rank)}</small>{" "}
              <Avatar player={seat} />
              {seat.role === "guest" ? (
                <span title={nameOf(seat)}>
                  <Named text={plainNameOf(seat)} players={[seat]} />
                </span>
              ) : (
                <PlayerName seat={seat} />
              )}{" "}
              <p>
                <b>{seat.total}</b> {seat.out && <small>{t(`out.${seat.out}`)}</small>}{" "}
                {typeof change === "number" && (
                  <small>{t("standings.rating", { change: signed(change, 0) })}</small>
                )}
              </p>
            </li>
          );
        })}
      </ol>
      {!isRest && game.ratingChanges?.length === 0 && (
        <small>
          {t("standings.counting")}{" "}
          <a className="without-script" href={gamePath(game.id)}>
            {t("standings.check")}
          </a>
        </small>
      )}
    </section>
  );
}
