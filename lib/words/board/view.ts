// What the board's client component is given. Every sentence in it is already worded.
import type { Player } from "@/lib/core/game/players";
import type { Dice, Face } from "@/lib/core/rules/dice";
import type { CategoryId } from "@/lib/core/rules/rule-set";

/** A row of the card. */
export interface Box {
  readonly id: CategoryId | "bonus";
  readonly name: string;
  /** For where the name has to fit under its icon. */
  readonly short?: string;
  readonly meaning?: string;
  /** The die that is its icon. */
  readonly face?: Face;
  /** For the bonus: the upper total that earns it, and what it pays. */
  readonly at?: number;
  readonly pays?: number;
}

/** The head of a column. */
export interface Sitter extends Pick<Player, "colour" | "emoji" | "role"> {
  readonly name: string;
}

/** One seat's column. */
export interface Scores {
  /** By row, with null for an open box. */
  readonly boxes: readonly (number | null)[];
  readonly total: number;
  /** The upper total, for as long as the bonus is neither won nor lost. */
  readonly upper?: number;
  readonly joker?: number;
  /** The row that was filled last. */
  readonly latest?: number;
}

export interface SeatNow extends Scores {
  readonly isToMove?: true;
  readonly isOut?: true;
  readonly isAway?: true;
  /** Of winning. */
  readonly chance?: string;
  /** Why they are out, when they are back, or when their turn ends. */
  readonly note?: string;
  /** The labels of what the visitor can do about this player now. */
  readonly nudge?: string;
  readonly goOn?: string;
}

/** What the dice would score in a box. A question comes first where `asks` is set. Without points, it is a box to write in. */
export type Offer = readonly [points: number | null, label: string, asks?: true];

export interface Rolled {
  readonly dice: Dice;
  /** The positions that are marked as held. */
  readonly held?: readonly number[];
  readonly label?: string;
}

/** What one player did since the visitor's last turn. */
export interface News {
  readonly seat: number;
  readonly text: string;
  /** None for a missed turn or a departure. */
  readonly rolls?: readonly Rolled[];
}

export interface Link {
  readonly text: string;
  readonly href: string;
}

/** A line in the tray, perhaps with something to do about it. */
export interface Note {
  readonly text: string;
  readonly tone?: "loud" | "cheer" | "quiet" | "written";
  /** The seat that is cheered. */
  readonly seat?: number;
  readonly link?: Link;
  /** The game's link goes with it, ready to send. */
  readonly sendsLink?: true;
}

/** All of the board that a move can change. */
export interface BoardView {
  /**
   * Stands for all that the page renders around this view, and for the view's own shape. A tab takes a view only of
   * its own stage, and otherwise renders the page again.
   */
  readonly stage: string;
  /** Equal for views that show the same. */
  readonly stamp: string;
  readonly version: number;
  readonly once: string;

  readonly title: string;
  readonly heading: string;
  /** The dice in words, for those who cannot see them. */
  readonly spoken: string;
  readonly detail: string;
  readonly announcement: string;
  /** How many other games wait for the visitor, and that in words. */
  readonly waiting?: readonly [count: number, label: string];

  /** The visitor's seat, and what their next move must carry. */
  readonly me?: number;
  readonly moveCount: number;
  readonly seats: readonly SeatNow[];
  /** The two seats that the card shows when it cannot show all. */
  readonly pair: readonly [number, number];
  /** By row. */
  readonly offers: Readonly<Partial<Record<number, Offer>>>;

  /** The dice on the table. `throw` changes with each roll, and `labels` are there while the dice can be held. */
  readonly table?: Required<Pick<Rolled, "dice" | "held">> & {
    readonly throw: string;
    readonly labels?: readonly string[];
  };
  readonly news: readonly News[];
  readonly notes: readonly Note[];
  readonly offersAlerts?: true;
  /** It will change without a move, once house rules are solved. */
  readonly isThinking?: true;
  readonly fiveAlike?: {
    readonly turn: string;
    readonly seat: number;
    readonly face: Face;
    readonly text: string;
  };
  readonly roll?: { readonly left: number; readonly text: string; readonly label: string };
  /** In place of Roll. */
  readonly wayOn?: Link;
  readonly canUndo?: true;

  readonly talk?: {
    /** The id of the last message. */
    readonly last: number;
    readonly unread: number;
    /** The last message, while it is fresh. */
    readonly bubble?: readonly [seat: number, text: string];
  };
}
