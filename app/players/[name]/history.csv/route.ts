import { requireViewer } from "@/app/_web/auth";
import { download } from "@/app/_web/download";
import { playerPath } from "@/app/_web/paths";
import { isRefusal, wordRefusal } from "@/lib/base/refusals";
import { historyCsv } from "@/lib/stats/history";
import { scope } from "@/server/scope";

export async function GET(_: Request, { params }: { params: Promise<{ name: string }> }): Promise<Response> {
  const { name } = await params;
  const csv = historyCsv(scope().context, await requireViewer(playerPath(name)), name);
  return isRefusal(csv)
    ? new Response(wordRefusal(csv.refused), { status: 403 })
    : download("mini-dice-history.csv", "text/csv", csv);
}
