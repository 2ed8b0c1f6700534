import type { Game } from "@/lib/core/game/game";
import type { BotLevel } from "@/lib/core/game/keeper";
import { botSeat, newGame } from "@/lib/core/game/lobby";
import type { NamedRulesId } from "@/lib/core/rules/rule-set";
import { playBots } from "@/lib/core/strategy/bots";
import type { Coaches } from "@/lib/core/strategy/coach";
import { seededBytes } from "./seeded";

/** A bot's solo game through the real game code, with dice that follow from the seed. */
export function botGame(coaches: Coaches, rules: NamedRulesId, level: BotLevel, seed: number): Game {
  const secret = seededBytes(`game ${seed}`)(32).toString("hex");
  const lobby = newGame({
    id: `game-${seed}`,
    secret,
    kind: "fixed",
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
  return playBots(coaches(rules), lobby);
}
