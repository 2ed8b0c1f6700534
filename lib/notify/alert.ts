import type { Context } from "@/lib/base/context";
import { deadlineOf } from "@/lib/core/game/clock";
import { type Game, seatOf } from "@/lib/core/game/game";
import { seatNames } from "@/lib/core/game/names";
import { isToMove, seatAt } from "@/lib/core/rules/state";
import { headlineOf } from "@/lib/words/headline";
import { gameView } from "@/lib/play/view";
import { DAY } from "@/lib/base/time";
import { duration, listOf } from "@/lib/words/format";

export interface Alert {
  readonly event: "turn" | "invitation" | "deadline" | "nudge" | "over";
  readonly userId: string;
  readonly gameId: string;
  /** How many moves the reader had made when it was raised. */
  readonly moveCount: number;
  readonly at: number;
}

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

  const names = seatNames(game.seats);
  const others = listOf(names.filter((_, seat) => seat !== number));
  const where = others ? `your game with ${others}` : "your solo game";
  const { main, detail, news } = headlineOf(gameView(game, alert.userId, now));
  const deadline = deadlineOf(game, game.seats[number]?.waitingSince ?? null);
  const timeLeft = deadline ? `${duration(deadline.dueAt - now)} left` : "";
  const turnNews = `${news || "The game has begun."}${timeLeft && ` You have ${timeLeft}.`}`;

  const [title, body] = {
    turn: [`Your turn in ${where}`, turnNews],
    nudge: [`A nudge: it is your turn in ${where}`, turnNews],
    deadline: [`${timeLeft} for your turn in ${where}`, turnNews],
    invitation: [
      `${names[seatOf(game, game.hostId) ?? 0] ?? ""} invites you to a game`,
      "A seat is kept for you.",
    ],
    over: [`Game over: ${where}`, `${main}: ${detail}.`],
  }[alert.event] as [string, string];
  return { title, body, path: `/games/${game.id}` };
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
