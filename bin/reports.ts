import type { Context } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import { plural } from "@/lib/base/plural";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { TERMINAL } from "@/lib/owner/operator";
import type { Subject } from "@/lib/owner/players";
import { dismissReports, type OpenReport, viewReports } from "@/lib/owner/reports";
import { describeUser } from "./players";

function day(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

function who(subject: Subject | undefined): string {
  if (!subject) return "a deleted account";
  return describeUser({
    id: subject.id,
    name: subject.player.name ?? "",
    isGuest: subject.player.role === "guest",
  });
}

function describeReport(report: OpenReport): string[] {
  return [
    `${report.id}  ${day(report.at)}  ${report.message === null ? "name" : "message"}: ${JSON.stringify(report.text)}`,
    `  of ${who(report.subject)}${report.gameId ? ` at /games/${report.gameId}` : report.clubId ? ` in the club ${report.clubId}` : ""}`,
    `  reported by ${who(report.reporter)}`,
    "",
  ];
}

function describeSanctions(subject: Subject): string {
  const sanctions = [
    ...(subject.suspendedAt === null ? [] : [`suspended on ${day(subject.suspendedAt)}`]),
    ...(subject.silencedAt === null ? [] : [`silenced on ${day(subject.silencedAt)}`]),
    ...subject.formerNames.map(({ name, at }) => `renamed from ${JSON.stringify(name)} on ${day(at)}`),
  ];
  return `  ${who(subject)}: ${sanctions.join(", ")}`;
}

export async function listReports(context: Context): Promise<Outcome<string[]>> {
  const docket = await viewReports(context, TERMINAL);
  if (isRefusal(docket)) return docket;
  const { reports, sanctioned } = docket;
  return [
    ...reports.flatMap(describeReport),
    reports.length > 0
      ? `${plural(reports.length, "open report")}. You can rename, silence or suspend a player, and close a report with mini-dice reports --dismiss ID.`
      : "No report is open.",
    ...(sanctioned.length > 0 ? ["", "In force:", ...sanctioned.map(describeSanctions)] : []),
  ];
}

export async function dismiss(context: Context, typed: readonly string[]): Promise<string[]> {
  const count = await dismissReports(context, TERMINAL, { ids: typed.map((id) => id.trim().toLowerCase()) });
  if (isRefusal(count))
    throw new OperatorError(
      `There is no open report ${JSON.stringify(count.about)}, so none was dismissed. mini-dice reports lists them.`,
    );
  return [`Dismissed ${plural(count, "report")}.`];
}
