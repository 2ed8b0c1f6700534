import type { ReactNode } from "react";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { StaticHtml } from "@/app/_live/static-html";
import { DownloadLink } from "@/app/_ui/download-link";
import { TableHead } from "@/app/_ui/table-head";
import { code } from "@/app/_ui/tags";
import { gamePath, type PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import type { GameRecord } from "@/lib/core/fairness/record";
import { type CheckedRoll, verifyRecord } from "@/lib/core/fairness/verify";
import { gameRecord } from "@/lib/game-views/record";
import { wordFlaw } from "@/lib/words/flaw";
import { NoGame } from "../no-game";

export default async function VerifyPage({ params }: PageProps<"id">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const { context, viewer } = await visit();
  const record = await gameRecord(context, viewer, (await params).id, nameOf);
  if (isRefusal(record)) return <NoGame refusal={record} />;
  if (!record.fairness)
    return (
      <Message
        title={t("terms.pad")}
        text={t("verify.real")}
        href={gamePath(record.id)}
        link={t("common.backToGame")}
      />
    );
  const { rolls, problem } = verifyRecord(record);
  const { commitment, secret, phrases } = record.fairness;
  const verdict = problem ? t("verify.failed") : t("verify.verified", { rolls: rolls.length });
  const title = secret ? verdict : t("verify.sealed");

  return (
    <Shell title={title} tab="none" back={gamePath(record.id)}>
      <section className="paper stack">
        <p>{problem ? wordFlaw(words(), record, problem) : t("verify.sound")}</p>
        <dl className="stack">
          <div>
            <dt>{t("verify.commitment")}</dt>
            <dd>
              <code>{commitment}</code>
            </dd>
          </div>
          {secret && (
            <div>
              <dt>{t("verify.secret")}</dt>
              <dd>
                <code>{secret}</code>
              </dd>
            </div>
          )}
          {record.players.map(
            ({ seat, name }) =>
              phrases[seat] && (
                <div key={seat}>
                  <dt>{t("verify.phrase", { name })}</dt>
                  <dd>
                    <code>{phrases[seat]}</code>
                  </dd>
                </div>
              ),
          )}
        </dl>
        <div className="row">
          <a className="button" href={gamePath(record.id)}>
            {t("common.backToGame")}
          </a>
          <DownloadLink className="button" href={`${gamePath(record.id)}/record.json`}>
            {t("verify.record")}
          </DownloadLink>
        </div>
      </section>
      <section className="paper stack">
        <h2>{t("verify.proves")}</h2>
        <p>{t("verify.how")}</p>
        <p>{t.rich("verify.limit", { code })}</p>
      </section>
      {rolls.length > 0 && (
        <StaticHtml>
          <Rolls record={record} rolls={rolls} />
        </StaticHtml>
      )}
    </Shell>
  );
}

function Rolls({ record, rolls }: { record: GameRecord; rolls: readonly CheckedRoll[] }): ReactNode {
  const { t } = words();
  return (
    <section className="paper stack">
      <h2>{t("verify.everyRoll")}</h2>
      <p className="muted">{t("verify.dot")}</p>
      <table>
        <TableHead columns={[t("verify.roll"), t("verify.derived"), t("verify.played")]} />
        <tbody>
          {rolls.map(({ move, round, roll, drawn }, index) => (
            <tr key={index}>
              <td>
                {record.players[move.seat]?.name}{" "}
                <small>{t("verify.when", { round: round + 1, roll: roll + 1 })}</small>
              </td>
              <td>
                <samp>
                  {drawn
                    .map((face, position) => (move.held.some((held) => held === position) ? "·" : face))
                    .join("")}
                </samp>
              </td>
              <td>
                <samp>{move.dice.join("")}</samp>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
