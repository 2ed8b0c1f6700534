import type { Context } from "@/lib/base/context";
import type { Alert } from "@/lib/base/job";
import { DAY } from "@/lib/base/time";
import { type LeagueRound, roundOfGame } from "@/lib/clubs/records";
import { toldInGame } from "@/lib/play/happenings";
import { gameView, type GameView } from "@/lib/play/view";
import { wordTold } from "@/lib/words/happening";
import { headlineOf } from "@/lib/words/headline";
import { english, type Words } from "@/lib/words/words";

export interface Notification {
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

const SHELF_LIFE = 7 * DAY;

/** What the alert has to say now, which is nothing once the reader has moved, muted the game or answered. */
export async function notificationOf(context: Context, alert: Alert): Promise<Notification | undefined> {
  const now = context.now();
  const game = await context.store.games.load(alert.gameId);
  if (!game || now - alert.at > SHELF_LIFE) return undefined;
  const view = { ...gameView(game, alert.userId, now), told: await toldInGame(context, alert.userId, game) };
  if (!stillApplies(alert, view)) return undefined;
  const isFirstCall = alert.event === "turn" && alert.moveCount === 0;
  const round = isFirstCall ? await roundOfGame(context, alert.userId, game.id) : undefined;
  return { ...wordAlert(english, alert, view, round), path: `/games/${game.id}` };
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
): Omit<Notification, "path"> {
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
