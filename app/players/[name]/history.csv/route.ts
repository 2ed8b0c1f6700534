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
  const csv = historyCsv(
    context,
    viewer,
    name,
    new URL(request.url).searchParams.get("separator") === "semicolon" ? ";" : ",",
  );
  return isRefusal(csv)
    ? new Response(t(`refusal.${csv.refused}`), { status: 403 })
    : download("mini-dice-history.csv", "text/csv", csv);
}
