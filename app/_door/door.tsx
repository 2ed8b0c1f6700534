import type { ReactNode } from "react";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { Avatar } from "@/app/_ui/avatar";
import { ButtonForm } from "@/app/_ui/button-form";
import { DiceRow } from "@/app/_ui/die";
import { Named } from "@/app/_ui/named";
import { Once } from "@/app/_ui/once";
import { visit, words } from "@/app/_web/visit";
import type { Doorway } from "@/lib/door/places";
import type { DoorView } from "@/lib/door/view";
import { DOOR_DAYS } from "@/lib/game-views/door";
import { claimAction, withdrawAction } from "./actions";
import { doorwayPath } from "./asking";

interface Props {
  readonly door: DoorView | undefined;
  readonly doorway: Doorway;
  /** The mark of a guest whose name the visitor has typed. */
  readonly namesake: unknown;
  /** The way in for someone new, given the name that they may go on with. */
  readonly children?: (namesake?: string | null) => ReactNode;
}

/** The ways into a game or a club: as someone new, or back into a guest's place. While a request waits, it stands alone. */
export async function Door({ door, doorway, namesake: mark, children }: Props): Promise<ReactNode> {
  const { t, plainNameOf } = words();
  const { viewer } = await visit();
  const place = "gameId" in doorway ? "game" : "club";
  const { own, guests = [] } = door ?? {};
  if (own?.state === "waiting") return <Waiting own={own} doorway={doorway} />;
  const namesake = guests.find((guest) => guest.mark === (mark ?? door?.namesake));
  const claimForm = (inside: ReactNode): ReactNode => (
    <ButtonForm action={claimAction} className="paper stack claims">
      <DoorwayFields doorway={doorway} />
      <Once opensSession={!viewer} />
      <TimeZoneGuess />
      {inside}
    </ButtonForm>
  );
  if (namesake)
    return (
      <>
        {claimForm(
          <>
            <p className="entry" role="alert">
              <Avatar player={namesake.player} />
              <b>
                <Named
                  text={t("door.namesake", { name: plainNameOf(namesake.player) })}
                  players={[namesake.player]}
                />
              </b>
            </p>
            <button className="primary" name="claim" value={namesake.mark}>
              {t("door.thatsMe")}
            </button>
          </>,
        )}
        {children && <p>{t("door.notYou")}</p>}
        {children?.(namesake.player.name)}
      </>
    );
  return (
    <>
      {own && (
        <p className="notice" role="alert">
          {t(`door.${own.state}`, { place })}
        </p>
      )}
      {children?.()}
      {guests.length > 0 &&
        claimForm(
          <>
            <p>
              <b>{t("door.before")}</b> <small>{t("door.tapName")}</small>
            </p>
            <div>
              {guests.map(({ player, mark }) => (
                <button
                  key={mark}
                  name="claim"
                  value={mark}
                  aria-label={t("door.thatsMeName", { name: plainNameOf(player) })}
                >
                  <Avatar player={player} />
                  <Named text={plainNameOf(player)} players={[player]} />
                </button>
              ))}
            </div>
          </>,
        )}
    </>
  );
}

export function DoorwayFields({ doorway }: { doorway: Doorway }): ReactNode {
  const fields =
    "gameId" in doorway ? { game: doorway.gameId } : { club: doorway.clubId, join: doorway.code };
  return Object.entries(fields).map(
    ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
  );
}

function Waiting({
  own: { dice, claimed, needsStandIn, keeper },
  doorway,
}: {
  own: NonNullable<DoorView["own"]>;
  doorway: Doorway;
}): ReactNode {
  const { t, plainNameOf } = words();
  const place = "gameId" in doorway ? "game" : "club";
  return (
    <section className="paper stack asking" role="status">
      <b>
        {claimed ? (
          <Named text={t("door.askedAs", { place, name: plainNameOf(claimed) })} players={[claimed]} />
        ) : (
          t("door.asked")
        )}
      </b>
      <DiceRow dice={dice} />
      <small>
        {keeper?.name ? (
          <Named text={t("door.tell", { name: plainNameOf(keeper) })} players={[keeper]} />
        ) : (
          t("door.sameDice")
        )}{" "}
        {t("door.lapses", { days: DOOR_DAYS })} {needsStandIn && t("door.standIn", { place })}
      </small>
      <ButtonForm action={withdrawAction} className="row">
        <DoorwayFields doorway={doorway} />
        <a className="button without-script" href={doorwayPath(doorway)}>
          {t("lobby.check")}
        </a>
        <button className="button">{t("door.withdraw")}</button>
      </ButtonForm>
    </section>
  );
}
