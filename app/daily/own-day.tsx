import type { ReactNode } from "react";
import { ShareButton } from "@/app/_ui/share";
import { shareWords } from "@/app/_ui/share-link";
import { TryLink } from "@/app/_ui/try-link";
import { gamePath } from "@/app/_web/paths";
import { DEFAULT_RULES } from "@/lib/core/rules/rule-sets";
import type { Divergence } from "@/lib/core/strategy/divergence";
import type { DayView, OwnResult } from "@/lib/daily/view";
import { DiceRow } from "../_ui/die";
import { ChoiceText } from "../_ui/moves";
import { words } from "../_web/visit";

/** A turn's mark, by the points that its choices gave up. Signs and shapes differ too, for those who cannot tell the colours apart. */
const MARKS = [
  { id: "good", below: 0.5, sign: "✓", emoji: "🟩" },
  { id: "slip", below: 3, sign: "~", emoji: "🟡" },
  { id: "costly", below: Infinity, sign: "!", emoji: "🔺" },
] as const;

interface Props {
  readonly view: DayView;
  readonly result: OwnResult;
  readonly link: string;
}

/** The visitor's finished day: score, place, a tile for each turn, and the way to pass it on. */
export function OwnDay({ view: { day, players }, result, link }: Props): ReactNode {
  const { t, ordinal, percent } = words();
  const { total, betterThan, costs } = result;
  const place = ordinal(result.place);
  const marks = costs.flatMap((cost) => MARKS.find(({ below }) => cost < below) ?? []);
  const lines = [
    t("daily.shareTitle", { day }),
    t("daily.shareScore", { total, place, players }),
    marks.map(({ emoji }) => emoji).join(""),
    link,
  ];
  return (
    <>
      <p className="day-score">
        <span className="spoken">{t("daily.yourScore")}</span> <strong>{total}</strong>{" "}
        {players > 1 ? t("common.placeOf", { place, players }) : t("daily.first")}
        {betterThan ? ` · ${t("daily.betterThan", { share: percent(betterThan) })}` : ""}
      </p>
      <ol className="day-marks" aria-label={t("review.turnByTurn")}>
        {marks.map(({ id, sign }, index) => (
          <li key={index} data-mark={id} title={t(`daily.mark.${id}`)}>
            <span aria-hidden>{sign}</span>
            <span className="spoken">{t(`daily.mark.${id}`)}</span>
          </li>
        ))}
      </ol>
      <ShareButton
        className="primary"
        shared={{ text: lines.join("\n") }}
        label={t("daily.share")}
        said={shareWords("text")}
      />
    </>
  );
}

/** How the coach did with the same dice, and where the visitor first chose otherwise. */
export function AgainstTheCoach({
  total,
  result,
  gameId,
}: {
  total: number;
  result: OwnResult;
  gameId: string;
}): ReactNode {
  const { t } = words();
  const { mistake } = result;
  return (
    <section className="paper stack">
      <h2>{t("daily.coach")}</h2>
      <p>{t("daily.coachScored", { total })}</p>
      <Parted parting={result.parting} />
      {mistake && (
        <p className="notice told">
          <span>
            {t.rich("daily.costliest", {
              round: mistake.round + 1,
              dice: () => <DiceRow dice={mistake.dice} />,
            })}
          </span>
          <TryLink gameId={gameId} mistake={mistake} />
        </p>
      )}
      <small>{t("daily.squares")}</small>
      <a className="button" href={`${gamePath(gameId)}/review`}>
        {t("review.heading")}
      </a>
    </section>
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
                <ChoiceText rules={DEFAULT_RULES} choice={own} />
              </td>
            </tr>
            <tr>
              <th scope="row">{t("daily.coach")}</th>
              <td>
                <ChoiceText rules={DEFAULT_RULES} choice={other} />
              </td>
            </tr>
          </tbody>
        </table>
      )}
    </div>
  );
}
