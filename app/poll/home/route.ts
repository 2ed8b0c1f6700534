import { legacyPollResponse } from "@/app/_live/responses";
import { visit } from "@/app/_web/visit";
import { myGamesStamp } from "@/lib/game-views/my-games";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  return legacyPollResponse(request, viewer && (await myGamesStamp(context, viewer)));
}
