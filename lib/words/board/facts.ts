import type { LeagueRound } from "@/lib/clubs/records";
import type { WinChances } from "@/lib/core/strategy/win/chances";
import type { EveningWins } from "@/lib/game-views/evening";
import type { GameLine } from "@/lib/game-views/my-games";

/** What the board shows besides the game itself. */
export interface BoardFacts {
  readonly isSignedIn: boolean;
  readonly timeZone?: string;
  /** The games in which it is the visitor's turn, most urgent first. */
  readonly waiting: readonly string[];
  /** The first of them, for a player who has no move to make here. */
  readonly next?: GameLine;
  readonly chances?: WinChances;
  readonly league?: LeagueRound;
  readonly offersAlerts: boolean;
  readonly evening: readonly EveningWins[];
  /** Something on the board waits for house rules to be solved. */
  readonly isThinking: boolean;
}
