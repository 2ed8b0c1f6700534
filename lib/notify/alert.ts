import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import type { Alert, GameAlert, OwnerPlace, PlaceAlert } from "@/lib/base/job";
import { DAY } from "@/lib/base/time";
import { noticesOf } from "@/lib/clubs/news";
import { type LeagueRound, roundOfGame } from "@/lib/clubs/records";
import { type Game, seatOf } from "@/lib/core/game/game";
import type { HappeningKind } from "@/lib/core/game/happenings";
import { holidayAt, holidaysSince } from "@/lib/core/game/holiday";
import { knocksFor } from "@/lib/door/view";
import { happeningsInGame } from "@/lib/game-views/happenings";
import { gameView, type GameView } from "@/lib/game-views/game-view";
import { wordKnock, wordNotice } from "@/lib/words/club";
import { wordHappening } from "@/lib/words/happening";
import { headlineOf } from "@/lib/words/headline";
import { type Words, wordsIn } from "@/lib/words/words";
import { needsOfOwner } from "./owner-needs";

export interface Notification {
  /** What its title is about. It is not shown. */
  readonly topic: Topic;
  readonly title: string;
  readonly body: string;
  readonly path: string;
  readonly lang: string;
  readonly dir: Words["direction"];
}

const MAX_ALERT_AGE = 7 * DAY;

/** What an alert can be titled by, the gravest first. */
const TOPICS = [
  "put-out",
  "abandoned",
  "removed",
  "cancelled",
  "began-without",
  "missed",
  "over",
  "paired",
  "bot-came",
  "deadline",
  "door",
  "nudge",
  "turn",
  "invitation",
  "answered",
  "left",
  "declined",
  "readmitted",
  "came-late",
  "owner",
  "club",
] as const satisfies readonly (HappeningKind | Alert["event"])[];
type Topic = (typeof TOPICS)[number];
type GameTopic = Exclude<Topic, PlaceAlert["event"]>;

export function byPriority(a: Topic, b: Topic): number {
  return TOPICS.indexOf(a) - TOPICS.indexOf(b);
}

/** What the alert has to say now, which is nothing once the reader has moved, muted the game or answered. */
export async function notificationOf(context: Context, alert: Alert): Promise<Notification | undefined> {
  const user = await context.store.users.byId(alert.userId);
  if (user?.suspendedAt !== null || context.now() - alert.at > MAX_ALERT_AGE) return undefined;
  const words = wordsIn(context, user.language);
  const said = await ("gameId" in alert
    ? aboutGame(context, words, user, alert)
    : aboutPlace(context, words, user, alert));
  return said && { ...said, lang: words.language, dir: words.direction };
}

/** The game or the club that an alert is about. A newer alert about it replaces an older one. */
export function subjectOf(alert: Alert): string {
  return "gameId" in alert ? alert.gameId : alert.placeId;
}

type Wording = Omit<Notification, "lang" | "dir">;

async function aboutPlace(
  context: Context,
  words: Words,
  user: User,
  alert: PlaceAlert,
): Promise<Wording | undefined> {
  const { event: topic, placeId } = alert;
  if (holidayAt(user.holidays, context.now())) return undefined;
  if (alert.event === "owner") return aboutServer(context, words, user, alert.placeId);
  if (alert.event === "club") {
    const notice = (await noticesOf(context, user.id, placeId)).find(({ kind }) => kind === alert.kind);
    return (
      notice && { topic, title: notice.club, body: wordNotice(words, notice), path: `/clubs/${placeId}` }
    );
  }
  const knock = (await knocksFor(context, user.id, placeId)).find(({ id }) => id === alert.requestId);
  return (
    knock && {
      topic,
      title: words.t("door.title"),
      body: `${wordKnock(words, knock)} ${words.t("door.theirDice", { dice: knock.dice.join(" ") })}`,
      path: `/${knock.club === undefined ? "games" : "clubs"}/${placeId}`,
    }
  );
}

async function aboutServer(
  context: Context,
  { t }: Words,
  user: User,
  place: OwnerPlace,
): Promise<Wording | undefined> {
  const need = (await needsOfOwner(context, user)).find((one) => one.place === place);
  return (
    need && {
      topic: "owner",
      title: t(`owner.needs.${place}`, { count: need.count }),
      body: t("owner.whyTold"),
      path: `/owner/${place}`,
    }
  );
}

async function aboutGame(
  context: Context,
  words: Words,
  user: User,
  alert: GameAlert,
): Promise<Wording | undefined> {
  const now = context.now();
  const game = await context.store.games.load(alert.gameId);
  if (!game || !(await mayNotify(context, user, alert, game))) return undefined;
  const view = {
    ...gameView(game, alert.userId, now),
    told: await happeningsInGame(context, alert.userId, game),
  };
  const topic = topicOf(alert, view);
  if (!topic) return undefined;
  const isFirstTurn = alert.event === "turn" && alert.moveCount === 0;
  const round = isFirstTurn ? await roundOfGame(context, alert.userId, game) : undefined;
  return {
    topic,
    ...wordAlert(words, topic, view, round),
    // Opened in a browser that does not know its reader, the bare link would offer them a second seat.
    path: `/games/${game.id}${view.hasRoom && (view.me ?? view.isInvited) ? "?seat=mine" : ""}`,
  };
}

/** Not someone who is on holiday from this game, nor across a block. */
async function mayNotify(
  { store, now }: Context,
  user: User,
  { userId, by }: GameAlert,
  game: Game,
): Promise<boolean> {
  const backAt = game.seats[seatOf(game, userId) ?? -1]?.backAt ?? null;
  if (holidayAt(holidaysSince(user.holidays, backAt), now())) return false;
  return by === undefined || (await store.blocks.eitherWay(userId, [by])).length === 0;
}

function topicOf(
  { event, moveCount }: GameAlert,
  { me, isMuted, isInvited, told }: GameView,
): GameTopic | undefined {
  if (isMuted) return undefined;
  // Format 6 raised an invitation to an open table as a happening.
  if (isInvited) return event === "invitation" || event === "happening" ? "invitation" : undefined;
  if (event === "happening") return told.map(({ kind }): GameTopic => kind).sort(byPriority)[0];
  const applies =
    event === "over" ? me : event !== "invitation" && me?.isToMove && me.moveCount === moveCount;
  return applies ? event : undefined;
}

function wordAlert(
  words: Words,
  topic: GameTopic,
  game: GameView,
  round?: LeagueRound,
): Pick<Notification, "title" | "body"> {
  const { t, nameOf, listOf, duration } = words;
  const { me, told } = game;
  const others = game.seats.filter((seat) => !seat.isMe);
  const { main, detail, news } = headlineOf(words, game);
  const left = me?.dueAt === undefined ? "" : duration(me.dueAt - game.now);
  const title = t(`alert.${topic === "invitation" && game.isRematch ? "rematch" : topic}`, {
    count: others.length,
    others: listOf(others.map(nameOf)),
    host: listOf(others.filter((seat) => seat.isHost).map(nameOf)),
    left,
  });
  const sentences = [
    round && t("league.alert", { ...round }),
    ...told
      .toSorted((a, b) => byPriority(a.kind, b.kind))
      .map((happening) => wordHappening(words, happening)),
    topic === "invitation" && t("alert.seatKept"),
    game.status === "finished" && t("alert.result", { main, detail }),
    me?.isToMove && !told.some(({ kind }) => kind === topic) && (news || t("alert.begun")),
    left && t("alert.timeLeft", { left }),
    topic === "deadline" && told.length === 0 && t("alert.stake"),
  ];
  return { title, body: sentences.filter(Boolean).join(" ") };
}
