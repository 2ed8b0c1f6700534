import type { Context } from "@/lib/base/context";
import type { Alert } from "@/lib/base/job";
import { DAY } from "@/lib/base/time";
import { type Game, seatOf } from "@/lib/core/game/game";
import { isToMove, seatAt } from "@/lib/core/rules/state";
import { gameView, type GameView } from "@/lib/play/view";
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
  const number = game && seatOf(game, alert.userId);
  if (!game || number === undefined || now - alert.at > SHELF_LIFE || !stillApplies(alert, game, number))
    return undefined;

  return { ...wordAlert(english, alert, gameView(game, alert.userId, now), now), path: `/games/${game.id}` };
}

function wordAlert(words: Words, { event }: Alert, game: GameView, now: number): Omit<Notification, "path"> {
  const { t, nameOf, listOf, duration } = words;
  const others = game.seats.filter((seat) => !seat.isMe);
  const { main, detail, news } = headlineOf(words, game);
  const left = game.me?.dueAt === undefined ? "" : duration(game.me.dueAt - now);
  const title = t(`alert.${event}`, {
    count: others.length,
    others: listOf(others.map(nameOf)),
    host: listOf(others.filter((seat) => seat.isHost).map(nameOf)),
    left,
  });
  if (event === "invitation") return { title, body: t("alert.seatKept") };
  if (event === "over") return { title, body: t("alert.result", { main, detail }) };
  const sentences = [news || t("alert.begun"), left && t("alert.timeLeft", { left })];
  return { title, body: sentences.filter(Boolean).join(" ") };
}

function stillApplies(alert: Alert, game: Game, number: number): boolean {
  const seat = game.seats[number];
  if (!seat || seat.muted) return false;
  if (alert.event === "invitation") return game.status === "lobby" && seat.invited;
  return (
    alert.event === "over" ||
    (isToMove(game.state, number) && seatAt(game.state, number).moveCount === alert.moveCount)
  );
}
