import type { ReactNode } from "react";
import { Avatar } from "@/app/_ui/avatar";
import { Named } from "@/app/_ui/named";
import { PlayerName } from "@/app/_ui/player-name";
import { gamePath } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";

export const STEPS = 3;

/** Everyone in the order of their places. The first three stand on steps. */
export function Podium({ game }: { game: GameView }): ReactNode {
  const { t, ordinal, signed, nameOf, plainNameOf } = words();
  const ranked = game.seats.toSorted((a, b) => a.rank - b.rank);
  return (
    <section aria-label={t("standings.title")} className="podium">
      <ol>
        {ranked.map((seat, index) => {
          const change = game.ratingChanges?.[seat.number];
          return (
            <li
              key={seat.number}
              data-step={index < STEPS ? Math.min(seat.rank, STEPS) : undefined}
              data-crowned={(seat.rank === 1 && ranked.length > 1) || undefined}
            >
              <small className={index < STEPS ? "spoken" : "place"}>{ordinal(seat.rank)}</small>{" "}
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
      {game.ratingChanges?.length === 0 && (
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
