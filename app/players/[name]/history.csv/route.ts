import { download } from "@/app/_web/download";
import { playerPath } from "@/app/_web/paths";
import { signedInVisit, words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { historyCsv } from "@/lib/stats/history-csv";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ name: string }> },
): Promise<Response> {
  const { t } = words();
  const { name } = await params;
  const { context, viewer } = await signedInVisit(playerPath(name));
  const query = new URL(request.url).searchParams;
  const isDaily = query.get("games") === "daily";
  const csv = historyCsv(
    context,
    viewer,
    name,
    query.get("separator") === "semicolon" ? ";" : ",",
    isDaily ? "daily" : "counted",
  );
  return isRefusal(csv)
    ? new Response(t(`refusal.${csv.refused}`), { status: 403 })
    : download(isDaily ? "mini-dice-daily.csv" : "mini-dice-history.csv", "text/csv; charset=utf-8", csv);
}
