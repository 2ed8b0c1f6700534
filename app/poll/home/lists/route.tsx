import { Lists, pageAsked } from "@/app/_home/lists";
import { fragmentResponse, nothingNew, refreshPage, seenStamp } from "@/app/_live/responses";
import { visit } from "@/app/_web/visit";
import { myGames, myGamesStamp } from "@/lib/game-views/my-games";
import { homeNews, homeStamp } from "@/lib/workflows/home";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  if (!viewer) return refreshPage();
  const news = await homeNews(context, viewer);
  if (seenStamp(request) === homeStamp(await myGamesStamp(context, viewer), news)) return nothingNew();
  const asked = pageAsked(Object.fromEntries(new URL(request.url).searchParams));
  return fragmentResponse(<Lists games={await myGames(context, viewer, ...asked)} news={news} />);
}
