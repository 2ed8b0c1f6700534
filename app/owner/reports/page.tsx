import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { LinkList } from "@/app/_ui/link-list";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { lonePlayer } from "@/lib/core/game/players";
import { type OpenReport, viewReports } from "@/lib/owner/reports";
import { dismissReportsAction } from "../actions";
import { asVisitor, NoSuchPage, OwnerFrame } from "../frame";
import { lineOf, SanctionButtons } from "../subject";

const SHOWN = 50;

export default async function ReportsPage(): Promise<ReactNode> {
  const { t } = words();
  const docket = await viewReports(...(await asVisitor()), SHOWN);
  if (isRefusal(docket)) return <NoSuchPage />;
  const { reports, openCount } = docket;
  const subjects = new Map(reports.map(({ subject }) => [subject.id, subject]));

  const sanctioned = docket.sanctioned.filter(({ id }) => !subjects.has(id));

  return (
    <OwnerFrame page="reports">
      {reports.length === 0 ? (
        <p className="paper">{t("owner.noReports")}</p>
      ) : (
        <p className="small-print">{t("owner.sanctionsText")}</p>
      )}
      {[...subjects.values()].map((subject) => {
        const own = reports.filter((report) => report.subject.id === subject.id);
        return (
          <article key={subject.id} id={`player-${subject.id}`} className="paper stack">
            <LinkList lines={[lineOf(subject)]} />
            {own.map((report) => (
              <Quote key={report.id} report={report} />
            ))}
            <SanctionButtons subject={subject} path="/owner/reports" />
            <ButtonForm action={dismissReportsAction} className="stack">
              {own.map(({ id }) => (
                <input key={id} type="hidden" name="ids" value={id} />
              ))}
              <button className="button">{t("owner.dismiss", { count: own.length })}</button>
            </ButtonForm>
          </article>
        );
      })}
      {openCount > reports.length && <p>{t("owner.moreReports", { count: openCount - reports.length })}</p>}
      {sanctioned.length > 0 && (
        <section className="paper stack">
          <h2>{t("owner.inForce")}</h2>
          <LinkList lines={sanctioned.map(lineOf)} />
        </section>
      )}
    </OwnerFrame>
  );
}

function Quote({ report: { text, message, reporter, at } }: { report: OpenReport }): ReactNode {
  const { t, nameOf, inTimeZone } = words();
  const player = reporter?.player ?? lonePlayer({});
  const byline = t(message === null ? "owner.reportedName" : "owner.reportedMessage", {
    name: nameOf(player),
    date: inTimeZone(at, "day"),
  });
  return (
    <figure>
      <blockquote dir="auto" translate="no">
        {text}
      </blockquote>
      <figcaption className="small-print">
        <Named text={byline} players={[player]} />
      </figcaption>
    </figure>
  );
}
