import type { ReactNode } from "react";
import type { Divergence } from "@/lib/core/strategy/divergence";
import type { DayView, OwnResult } from "@/lib/daily/view";
import { DiceRow } from "../_ui/die";
import { Figures } from "../_ui/figures";
import { ChoiceText } from "../_ui/moves";
import { ShareText } from "../_ui/share-link";
import { words } from "../_web/visit";

/** A turn's mark, by the points that its choices gave up. The shapes differ too, for those who cannot tell the colours apart. */
function markOf(cost: number): string {
  return cost < 0.5 ? "🟩" : cost < 3 ? "🟡" : "🔺";
}

interface Props {
  readonly view: DayView;
  readonly result: OwnResult;
  readonly coachTotal: number;
  readonly link: string;
}

export function OwnDay({
  view: { day, today, players, streak },
  result,
  coachTotal,
  link,
}: Props): ReactNode {
  const { t, ordinal } = words();
  const lines = [
    t("daily.shareTitle", { day }),
    t("daily.shareScore", { total: result.total, place: ordinal(result.place), players }),
    result.costs.map(markOf).join(""),
    link,
  ];
  return (
    <>
      <Figures
        figures={{
          [t("daily.yourScore")]: result.total,
          [t("daily.amongPlayers", { players })]: ordinal(result.place),
          [t("daily.coach")]: coachTotal,
        }}
      />
      {day === today && <p>{t("daily.streak", { days: streak })}</p>}
      <Parted parting={result.parting} />
      <ShareText text={lines.join("\n")} label={t("daily.share")} />
      <small>{t("daily.squares")}</small>
    </>
  );
}

function Parted({ parting }: { parting?: Divergence }): ReactNode {
  const { t } = words();
  if (!parting) return <p>{t("daily.neverParted")}</p>;
  const { round, dice, own, other, isByPlace } = parting;
  return (
    <div>
      <p>{t.rich("daily.parted", { round: round + 1, dice: () => <DiceRow dice={dice} /> })}</p>
      {isByPlace ? (
        <p>{t("daily.byPlace")}</p>
      ) : (
        <table>
          <tbody>
            <tr>
              <th scope="row">{t("daily.you")}</th>
              <td>
                <ChoiceText choice={own} />
              </td>
            </tr>
            <tr>
              <th scope="row">{t("daily.coach")}</th>
              <td>
                <ChoiceText choice={other} />
              </td>
            </tr>
          </tbody>
        </table>
      )}
    </div>
  );
}
