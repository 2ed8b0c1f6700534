import { currentViewer } from "@/app/_web/auth";
import { gameRecord } from "@/lib/play/record";
import { wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const record = await gameRecord(scope().context, await currentViewer(), (await params).id);
  const headers = { "Cache-Control": "no-store" };
  return record
    ? Response.json(record, { headers })
    : Response.json({ error: wordRefusal("no-such-game") }, { status: 404, headers });
}
