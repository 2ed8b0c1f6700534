import type { User } from "@/db/queries/users";
import type { Context } from "@/lib/base/context";
import type { Alert } from "@/lib/base/job";
import { DAY } from "@/lib/base/time";
import { type LeagueRound, roundOfGame } from "@/lib/clubs/records";
import { awayUntil } from "@/lib/core/game/clock";
import { type Game, seatOf } from "@/lib/core/game/game";
import { toldInGame } from "@/lib/play/happenings";
import { gameView, type GameView } from "@/lib/play/view";
import { wordTold } from "@/lib/words/happening";
import { headlineOf } from "@/lib/words/headline";
import { type Words, wordsIn } from "@/lib/words/words";

export interface Notification {
  readonly title: string;
  readonly body: string;
  readonly path: string;
  readonly lang: string;
  readonly dir: Words["direction"];
}

const SHELF_LIFE = 7 * DAY;

/** What the alert has to say now, which is nothing once the reader has moved, muted the game or answered. */
export async function notificationOf(context: Context, alert: Alert): Promise<Notification | undefined> {
  const now = context.now();
  const [game, user] = [
    await context.store.games.load(alert.gameId),
    await context.store.users.byId(alert.userId),
  ];
  if (!game || !user || now - alert.at > SHELF_LIFE || !(await reaches(context, user, alert, game)))
    return undefined;
  const view = { ...gameView(game, alert.userId, now), told: await toldInGame(context, alert.userId, game) };
  if (!stillApplies(alert, view)) return undefined;
  const isFirstCall = alert.event === "turn" && alert.moveCount === 0;
  const round = isFirstCall ? await roundOfGame(context, alert.userId, game.id) : undefined;
  const words = wordsIn(context, user.language);
  return {
    ...wordAlert(words, alert, view, round),
    path: `/games/${game.id}`,
    lang: words.language,
    dir: words.direction,
  };
}

/** Not someone who is suspended, or on holiday from this game, nor across a block. */
async function reaches(
  { store, now }: Context,
  user: User,
  { userId, by }: Alert,
  game: Game,
): Promise<boolean> {
  const backAt = game.seats[seatOf(game, userId) ?? -1]?.backAt ?? null;
  if (user.suspendedAt !== null || awayUntil({ holidays: user.holidays, backAt }, now())) return false;
  return by === undefined || (await store.social.blockedEitherWay(userId, [by])).length === 0;
}

function stillApplies({ event, moveCount }: Alert, { me, isMuted, status, told }: GameView): boolean {
  if (isMuted) return false;
  if (event === "happening") return told.length > 0;
  if (event === "invitation") return status === "lobby" && me?.isInvited === true;
  return me !== undefined && (event === "over" || (me.isToMove && me.moveCount === moveCount));
}

function wordAlert(
  words: Words,
  { event }: Alert,
  game: GameView,
  round?: LeagueRound,
): Pick<Notification, "title" | "body"> {
  const { t, nameOf, listOf, duration } = words;
  const { me, told } = game;
  const others = game.seats.filter((seat) => !seat.isMe);
  const { main, detail, news } = headlineOf(words, game);
  const left = me?.dueAt === undefined ? "" : duration(me.dueAt - game.now);
  const title = t(`alert.${event === "happening" ? (told[0]?.kind ?? "turn") : event}`, {
    count: others.length,
    others: listOf(others.map(nameOf)),
    host: listOf(others.filter((seat) => seat.isHost).map(nameOf)),
    left,
  });
  const sentences = [
    round && t("league.alert", { ...round }),
    ...told.map((happening) => wordTold(words, happening)),
    event === "invitation" && t("alert.seatKept"),
    game.status === "finished" && t("alert.result", { main, detail }),
    me?.isToMove && event !== "happening" && (news || t("alert.begun")),
    left && t("alert.timeLeft", { left }),
    event === "deadline" && told.length === 0 && t("alert.stake"),
  ];
  return { title, body: sentences.filter(Boolean).join(" ") };
}
