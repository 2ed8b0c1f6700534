import type { Report } from "@/db/queries/reports";
import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import { OperatorError } from "@/lib/base/operator-error";
import { plural } from "./plural";

/** Quoted, so that no name can pass for the words around it. */
export function describeUser({ id, name, isGuest }: User): string {
  return `${isGuest ? "guest" : "account"} ${JSON.stringify(name)} (${id})`;
}

function day(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

async function describeReport({ store }: Context, report: Report): Promise<string[]> {
  const who = async (id: string | null): Promise<string> => {
    const user = id === null ? undefined : await store.users.byId(id);
    return user ? describeUser(user) : "a deleted account";
  };
  return [
    `${report.id}  ${day(report.at)}  ${report.message === null ? "name" : "message"}: ${JSON.stringify(report.text)}`,
    `  of ${await who(report.subjectId)}${report.gameId ? ` at /games/${report.gameId}` : report.clubId ? ` in the club ${report.clubId}` : ""}`,
    `  reported by ${await who(report.reporterId)}`,
  ];
}

async function describeMeasures({ store }: Context, id: string): Promise<string[]> {
  const user = await store.users.byId(id);
  if (!user) return [];
  const sanctions = [
    ...(user.suspendedAt === null ? [] : [`suspended on ${day(user.suspendedAt)}`]),
    ...(user.silencedAt === null ? [] : [`silenced on ${day(user.silencedAt)}`]),
    ...(await store.sanctions.retiredFrom(id)).map(
      ({ name, at }) => `renamed from ${JSON.stringify(name)} on ${day(at)}`,
    ),
  ];
  return [`  ${describeUser(user)}: ${sanctions.join(", ")}`];
}

export async function listReports(context: Context): Promise<string[]> {
  const { reports, sanctions } = context.store;
  const [open, userIds] = [await reports.open(), await sanctions.userIds()];
  const lines: string[] = [];
  for (const report of open) lines.push(...(await describeReport(context, report)), "");
  lines.push(
    open.length > 0
      ? `${plural(open.length, "open report")}. You can rename, silence or suspend a player, and close a report with mini-dice reports --dismiss ID.`
      : "No report is open.",
  );
  if (userIds.length > 0) lines.push("", "In force:");
  for (const id of userIds) lines.push(...(await describeMeasures(context, id)));
  return lines;
}

/** All of them or, if one is mistyped, none. */
export async function dismissReports({ store, now }: Context, typed: readonly string[]): Promise<string[]> {
  const ids = [...new Set(typed.map((id) => id.trim().toLowerCase()))];
  const open = new Set((await store.reports.open()).map(({ id }) => id));
  const unknown = ids.find((id) => !open.has(id));
  if (unknown !== undefined)
    throw new OperatorError(
      `There is no open report ${JSON.stringify(unknown)}, so none was dismissed. mini-dice reports lists them.`,
    );
  await store.reports.dismiss(ids, now());
  return [`Dismissed ${plural(ids.length, "report")}.`];
}
