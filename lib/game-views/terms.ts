import { awaitsRival, type Game, type GameSettings } from "@/lib/core/game/game";
import { isOnOneDevice, isRemote, type Traits, traitsOf } from "@/lib/core/game/kinds";
import { botIsDueAt } from "@/lib/core/game/rival";

/** What a game was set up as, for its page and for lists. It says nothing of kinds, so that no page can ask for one. */
export interface Terms extends Omit<GameSettings, "kind">, Pick<Traits, "label"> {
  /** Whether its pace and deadline were anybody's choice. */
  readonly hasPace: boolean;
  readonly isRated: boolean;
  /** The day whose dice it has. */
  readonly dayPlayed?: { readonly day: number; readonly isPractice: boolean };
}

export function termsOf(game: GameSettings & Pick<Game, "day">, isRated: boolean): Terms {
  const { rules, pace, size, deadlineDays, hints, day } = game;
  const { label, closesWithDay } = traitsOf(game);
  const dayPlayed = day === null ? undefined : { day, isPractice: !closesWithDay };
  return { rules, pace, size, deadlineDays, hints, label, hasPace: isRemote(game), isRated, dayPlayed };
}

/** What a page shows or offers because of the game's kind. */
export interface Answers {
  readonly hasRealDice: boolean;
  /** Nobody who opens its link can have a seat. */
  readonly linkIsForWatching: boolean;
  /** The device goes from hand to hand between turns. */
  readonly passesDevice: boolean;
  /** Whether the visitor is wished luck before their first roll. Some hosts are told other things then. */
  readonly wishesLuck: boolean;
  /** Whether the winner is at the visitor's screen. */
  readonly hasWon: boolean;
  readonly canRematch: boolean;
  /** Its rematch has nobody to wait for. */
  readonly playsAgainAtOnce: boolean;
  readonly canReview: boolean;
  /** Not where others may yet play the same dice. */
  readonly canShareResult: boolean;
  /** While the server looks for its second player: when a bot comes instead. */
  readonly botDueAt?: number;
  /** The server has chosen its players. */
  readonly isPaired: boolean;
}

export function answersFor(
  game: Game,
  me: { readonly isHost: boolean; readonly rank: number } | undefined,
  isHost: boolean,
): Answers {
  const { dice, seating, rematchAs, hasReview, closesWithDay } = traitsOf(game);
  const [isShared, hasRivals] = [isOnOneDevice(game), game.state.seats.length > 1];
  return {
    hasRealDice: dice === "real",
    linkIsForWatching: isShared,
    passesDevice: isShared && dice !== "real" && hasRivals,
    wishesLuck: (!me?.isHost && seating !== "by-pairing") || seating === "lobby" || seating === "solo",
    hasWon: game.status === "finished" && hasRivals && (isShared || me?.rank === 1),
    canRematch: rematchAs !== null && (me !== undefined || isHost),
    playsAgainAtOnce: isShared,
    canReview: hasReview,
    canShareResult: !closesWithDay,
    botDueAt: awaitsRival(game) ? botIsDueAt(game) : undefined,
    isPaired: seating === "by-pairing" && hasRivals,
  };
}
