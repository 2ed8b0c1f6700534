import { visit } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { gameRecord } from "@/lib/game-views/record";
import { english } from "@/lib/words/words";

export async function GET(_: Request, { params }: { params: Promise<{ id: string }> }): Promise<Response> {
  const { context, viewer } = await visit();
  const record = await gameRecord(context, viewer, (await params).id);
  const headers = { "Cache-Control": "no-store" };
  return isRefusal(record)
    ? Response.json(
        { error: english.t(`refusal.${record.refused}`) },
        { status: record.refused === "no-such-game" ? 404 : 403, headers },
      )
    : Response.json(record, { headers });
}
