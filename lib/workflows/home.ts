import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { stampOf } from "@/lib/base/stamp";
import { noticesOf, type NoticeView } from "@/lib/clubs/news";
import { type ClubQuestion, type ClubView, viewClub } from "@/lib/clubs/view";
import { type Knock, knocksFor } from "@/lib/door/view";

/** What the home page tells beside the visitor's games. */
export interface HomeNews {
  readonly knocks: readonly Knock[];
  readonly notices: readonly NoticeView[];
}

export async function homeNews(context: Context, viewer: Viewer): Promise<HomeNews> {
  return { knocks: await knocksFor(context, viewer.id), notices: await noticesOf(context, viewer.id) };
}

/** The stamp of the visitor's games, which stays as it is while there is no other news. */
export function homeStamp(games: string, news: HomeNews): string {
  return news.knocks.length + news.notices.length > 0 ? `${games}.${stampOf(news)}` : games;
}

/** A club's page, with those who ask to be let in. */
export async function viewClubHome(
  context: Context,
  viewer: Viewer | undefined,
  id: string,
  question: ClubQuestion,
): Promise<(ClubView & Pick<HomeNews, "knocks">) | undefined> {
  const club = await viewClub(context, viewer, id, question);
  return viewer && club && { ...club, knocks: await knocksFor(context, viewer.id, id) };
}
