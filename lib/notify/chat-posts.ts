import type { Club } from "@/db/queries/clubs";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { ChatPost, Payloads, Postponed } from "@/lib/base/job";
import { publicLink } from "@/lib/base/public-link";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { ServiceFault } from "@/lib/base/service-fault";
import { withinLimits } from "@/lib/base/throttle";
import { DAY, HOUR, MINUTE } from "@/lib/base/time";
import { asOwner } from "@/lib/clubs/access";
import { giveUpChat } from "@/lib/clubs/chat";
import { ranked } from "@/lib/clubs/daily-scores";
import { closingOf } from "@/lib/core/game/daily";
import { playerIdOf } from "@/lib/core/game/keeper";
import { lonePlayer, playerAt } from "@/lib/core/game/players";
import { wasCorrected } from "@/lib/core/game/result";
import { summarise } from "@/lib/core/game/summary";
import { standingsOf } from "@/lib/core/league/standings";
import { wordPlace } from "@/lib/words/club";
import { type Words, wordsIn } from "@/lib/words/words";
import type { ChatMessage } from "./chat-message";
import { sendToChat } from "./chat-send";

/** Of a table. */
const MOST_LINES = 20;
/** What a service has not taken by then is no longer news. */
const MAX_POST_AGE = 2 * DAY;
const TESTS_PER_HOUR = 10;

/** A message, and when its news happened. */
type News = ChatMessage & { readonly at: number };

export async function postToChat(
  context: Context,
  { clubId, post }: Payloads["chat-post"],
): Promise<Postponed | undefined> {
  const [chat, club] = [await context.store.clubChats.of(clubId), await context.store.clubs.byId(clubId)];
  if (!club || chat?.isGone !== false || !chat.topics.includes(post.topic)) return undefined;
  const news = await newsOf(context, wordsIn(context, chat.language), club, post);
  if (!news || context.now() - news.at > MAX_POST_AGE) return undefined;
  if (news.at > context.now()) return { runAt: news.at };
  const reply = await sendToChat(context, chat.address, news);
  if (reply === "gone") await giveUpChat(context, chat);
  if (reply === "rejected")
    context.log.warn({ topic: post.topic }, "a post to a club's chat was rejected for good");
  return typeof reply === "object" ? reply : undefined;
}

/** It is no job, since the owner is waiting to hear how it went. */
export function testChat(context: Context, viewer: Viewer, clubId: string): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, async (club) => {
    const chat = await context.store.clubChats.of(clubId);
    if (!chat) return refuse("webhook-missing");
    if (!(await withinLimits(context, { of: ["chat-test", viewer.id], most: TESTS_PER_HOUR, per: HOUR })))
      return refuse("too-often");
    const message = { title: club.name, lines: [wordsIn(context, chat.language).t("chat.test")] };
    const reply = await sendToChat(context, chat.address, message).catch((error: unknown) => {
      if (!(error instanceof ServiceFault)) throw error;
    });
    if (reply === "gone") await giveUpChat(context, chat);
    return reply === "posted"
      ? null
      : refuse(reply === "gone" || reply === "rejected" ? `webhook-${reply}` : "webhook-down");
  });
}

function newsOf(context: Context, words: Words, club: Club, post: ChatPost): Promise<News | undefined> {
  if (post.topic === "daily") return dayNews(context, words, club, post.day);
  return post.topic === "results"
    ? resultNews(context, words, club, post.gameId)
    : leagueNews(context, words, club, post);
}

function linkTo(context: Context, path: string): string | undefined {
  return context.settings.PUBLIC_URL && publicLink(context, path);
}

/** Totals alone, and only once the day has closed. */
async function dayNews(context: Context, words: Words, club: Club, day: number): Promise<News | undefined> {
  const { rows } = ranked(
    await context.store.clubBoards.members(club.id, day),
    ({ today }) => [today],
    MOST_LINES,
  );
  if (rows.length === 0) return undefined;
  const title = words.t("chat.daily", { club: club.name, day });
  return {
    title,
    lines: rows.map((row) => wordPlace(words, row)),
    link: linkTo(context, "/daily"),
    at: closingOf(day),
  };
}

async function resultNews(
  context: Context,
  words: Words,
  club: Club,
  gameId: string,
): Promise<News | undefined> {
  const game = await context.store.games.load(gameId);
  if (game?.status !== "finished" || game.seats.length < 2) return undefined;
  const hidden = await context.store.users.privateAmong(game.seats.flatMap((seat) => playerIdOf(seat) ?? []));
  const lines = game.seats
    .map((seat, number) => {
      const { rank, total, isOut } = summarise(game, number);
      return { ...seat, total, isOut, place: rank ?? 0, player: playerAt(game.seats, number) };
    })
    .filter((seat) => !hidden.includes(playerIdOf(seat) ?? ""))
    .sort((a, b) => a.place - b.place)
    .map((seat) =>
      seat.isOut ? words.t("club.seatOut", { name: words.plainNameOf(seat.player) }) : wordPlace(words, seat),
    );
  if (lines.length === 0) return undefined;
  return {
    title: words.t(wasCorrected(game) ? "chat.corrected" : "chat.result", { club: club.name }),
    lines,
    // The game's page would name those who are left out.
    link: hidden.length === 0 ? linkTo(context, `/games/${gameId}`) : undefined,
    // A slip in a pad's last score is mostly put right at once.
    at: (game.endedAt ?? 0) + (game.state.hasRealDice ? MINUTE : 0),
  };
}

async function leagueNews(
  context: Context,
  words: Words,
  club: Club,
  { leagueId, status }: ChatPost & { topic: "league" },
): Promise<News | undefined> {
  const league = await context.store.leagues.load(leagueId);
  if (league?.status !== status) return undefined;
  const { number, entrants, looks, rounds, endedAt } = league;
  const hidden = await context.store.users.privateAmong(entrants.map(({ userId }) => userId));
  const table = standingsOf(league)
    .filter(({ entrant, hasLeft }) => !hasLeft && !hidden.includes(entrants[entrant]?.userId ?? ""))
    .slice(0, MOST_LINES)
    .map(({ entrant, place, points }) =>
      wordPlace(words, { place, player: lonePlayer(looks[entrant] ?? {}), total: points }),
    );
  return {
    title: words.t(`chat.league.${status}`, {
      club: club.name,
      number,
      players: entrants.length,
      rounds: rounds.length,
    }),
    lines: status === "finished" ? table : [],
    // The club's own address could let the whole channel in.
    link: linkTo(context, "/clubs"),
    at: endedAt ?? context.now(),
  };
}
