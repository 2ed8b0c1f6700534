import { fragmentResponse, nothingNew, refreshPage, seenStamp } from "@/app/_live/responses";
import { publicContext, visit } from "@/app/_web/visit";
import { TalkLog } from "@/app/games/[id]/_talk/talk-log";
import { gameVersion } from "@/lib/game-views/change-feed";
import { talkNews } from "@/lib/talk/news";
import { readTalk } from "@/lib/talk/talk";

interface Route {
  readonly params: Promise<{ id: string }>;
}

async function newsSince(id: string, seen: number): Promise<Response> {
  const { context, viewer } = await visit();
  const news = await talkNews(context, viewer, id, seen);
  return news ? fragmentResponse(<TalkLog game={news} />) : refreshPage();
}

export async function GET(request: Request, { params }: Route): Promise<Response> {
  const [{ id }, seen] = [await params, Number(seenStamp(request))];
  return (await gameVersion(publicContext(), id)) === seen ? nothingNew() : newsSince(id, seen);
}

/** Marks what the page has seen as read. */
export async function POST(request: Request, { params }: Route): Promise<Response> {
  const [{ id }, seen, { context, viewer }] = [await params, Number(seenStamp(request)), await visit()];
  if (viewer && Number.isInteger(seen) && seen > 0) await readTalk(context, viewer, id, seen);
  return newsSince(id, seen);
}
