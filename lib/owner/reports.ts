import type { Report } from "@/db/queries/reports";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { asOwner, type Operator, perform } from "./operator";
import { type Subject, subjectWithId } from "./players";

export interface OpenReport extends Omit<Report, "reporterId" | "subjectId" | "dismissedAt"> {
  readonly subject: Subject;
  /** Nobody, once they are deleted. */
  readonly reporter?: Subject;
}

export interface Docket {
  /** Oldest first. */
  readonly reports: readonly OpenReport[];
  readonly openCount: number;
  /** Who is silenced, suspended or renamed. */
  readonly sanctioned: readonly Subject[];
}

/** With at most `limit` reports, and as many of the newest users under a sanction. */
export function viewReports(
  context: Context,
  operator: Operator,
  limit = Infinity,
): Promise<Outcome<Docket>> {
  return asOwner(context, operator, async () => {
    const open = await context.store.reports.open();
    const [reports, sanctioned]: [OpenReport[], Subject[]] = [[], []];
    for await (const { reporterId, subjectId, dismissedAt, ...report } of inSteps(open.slice(0, limit))) {
      const subject = await subjectWithId(context, subjectId);
      if (subject) reports.push({ ...report, subject, reporter: await subjectWithId(context, reporterId) });
    }
    for await (const id of inSteps((await context.store.sanctions.userIds()).slice(-limit))) {
      const subject = await subjectWithId(context, id);
      if (subject) sanctioned.push(subject);
    }
    return { reports, openCount: open.length, sanctioned };
  });
}

/** All of them or, if one is not open, none. Gives their number. */
export function dismissReports(
  context: Context,
  operator: Operator,
  { ids }: { readonly ids: readonly string[] },
): Promise<Outcome<number>> {
  return perform(context, operator, "dismiss", async (log) => {
    const chosen = (await context.store.reports.open()).filter(({ id }) => ids.includes(id));
    const about = ids.find((id) => !chosen.some((report) => report.id === id));
    if (about !== undefined) return { ...refuse("report-closed"), about };
    await context.store.reports.dismiss(ids, context.now());
    for (const subjectId of new Set(chosen.map((report) => report.subjectId))) await log(subjectId);
    return chosen.length;
  });
}
