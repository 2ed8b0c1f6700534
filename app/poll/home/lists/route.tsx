import { Lists, pageAsked } from "@/app/_home/lists";
import { fragmentResponse, nothingNew, refreshPage, seenStamp } from "@/app/_live/responses";
import { visit } from "@/app/_web/visit";
import { myGames, myGamesStamp } from "@/lib/game-views/my-games";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  if (!viewer) return refreshPage();
  if (seenStamp(request) === (await myGamesStamp(context, viewer))) return nothingNew();
  const asked = pageAsked(Object.fromEntries(new URL(request.url).searchParams));
  return fragmentResponse(<Lists games={await myGames(context, viewer, ...asked)} />);
}
