import { POLLS } from "@/app/_live/poll-delay";
import { fragmentResponse, nothingNew, seenStamp } from "@/app/_live/responses";
import { visit } from "@/app/_web/visit";
import { TalkLog } from "@/app/games/[id]/_talk/talk-log";
import { talkNews } from "@/lib/talk/news";
import { readTalk } from "@/lib/talk/talk";

// The talk of a board, which learns of all other news from its view.

interface Route {
  readonly params: Promise<{ id: string }>;
}

async function messages(id: string, event?: string): Promise<Response> {
  const { context, viewer } = await visit();
  const news = await talkNews(context, viewer, id);
  return news ? fragmentResponse(<TalkLog game={news} isOnBoard />, event) : nothingNew();
}

export async function GET(_: Request, { params }: Route): Promise<Response> {
  return messages((await params).id);
}

/** Marks what the page has seen as read, and has the board fetch its count of what is not. */
export async function POST(request: Request, { params }: Route): Promise<Response> {
  const [{ id }, seen, { context, viewer }] = [await params, Number(seenStamp(request)), await visit()];
  if (viewer && Number.isInteger(seen) && seen > 0) await readTalk(context, viewer, id, seen);
  return messages(id, POLLS.game.trigger);
}
