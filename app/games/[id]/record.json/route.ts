import { visit } from "@/app/_web/visit";
import { gameRecord } from "@/lib/play/record";
import { english } from "@/lib/words/words";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { context, viewer } = await visit();
  const record = await gameRecord(context, viewer, (await params).id);
  const headers = { "Cache-Control": "no-store" };
  return record
    ? Response.json(record, { headers })
    : Response.json({ error: english.t("refusal.no-such-game") }, { status: 404, headers });
}
