import type { BotLevel, Game } from "@/lib/game/game";
import { botSeat, openLobby } from "@/lib/game/lobby";
import type { RuleSetId } from "@/lib/game/rules";
import { playBots } from "@/lib/strategy/bots";
import type { Coaches } from "@/lib/strategy/coach";
import { seededBytes } from "./seeded";

/** A bot's solo game through the real game code, with dice that follow from the seed. */
export function botGame(coaches: Coaches, rules: RuleSetId, level: BotLevel, seed: number): Game {
  const secret = seededBytes(`game ${seed}`)(32).toString("hex");
  const lobby = openLobby({
    id: `game-${seed}`,
    secret,
    rules,
    pace: "in-turn",
    size: 1,
    deadlineDays: null,
    hints: false,
    hostId: "",
    starter: 0,
    createdAt: 0,
    seats: [botSeat(level)],
  });
  return playBots(lobby, coaches);
}
