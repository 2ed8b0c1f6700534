import { Lists } from "@/app/_home/lists";
import { fragmentAnswer, nothingNew, renewPage, seenBy } from "@/app/_live/answer";
import { pageNumber } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { myGames, myGamesStamp } from "@/lib/play/my-games";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  if (!viewer) return renewPage();
  if (seenBy(request) === (await myGamesStamp(context, viewer))) return nothingNew();
  const page = pageNumber(Object.fromEntries(new URL(request.url).searchParams));
  return fragmentAnswer(<Lists games={await myGames(context, viewer, page)} />);
}
