import { Lists, pageAsked } from "@/app/_home/lists";
import { fragmentAnswer, nothingNew, renewPage, seenBy } from "@/app/_live/answer";
import { visit } from "@/app/_web/visit";
import { myGames, myGamesStamp } from "@/lib/play/my-games";

export async function GET(request: Request): Promise<Response> {
  const { context, viewer } = await visit();
  if (!viewer) return renewPage();
  if (seenBy(request) === (await myGamesStamp(context, viewer))) return nothingNew();
  const asked = pageAsked(Object.fromEntries(new URL(request.url).searchParams));
  return fragmentAnswer(<Lists games={await myGames(context, viewer, ...asked)} />);
}
