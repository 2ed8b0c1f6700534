import { fragmentAnswer, nothingNew, renewPage, seenBy } from "@/app/_live/answer";
import { publicContext, visit } from "@/app/_web/visit";
import { TalkLog } from "@/app/games/[id]/_talk/talk-log";
import { gameVersion, talkNews } from "@/lib/play/news";

export async function GET(
  request: Request,
  { params }: { params: Promise<{ id: string }> },
): Promise<Response> {
  const [{ id }, seen] = [await params, Number(seenBy(request))];
  if ((await gameVersion(publicContext(), id)) === seen) return nothingNew();
  const { context, viewer } = await visit();
  const news = await talkNews(context, viewer, id, seen);
  return news ? fragmentAnswer(<TalkLog game={news} />) : renewPage();
}
