import type { LinkWords } from "@/app/_ui/link-form";
import type { ShareWords } from "@/app/_ui/share";
import { shareWords } from "@/app/_ui/share-link";
import { playerPath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import type { Viewer } from "@/lib/accounts/sessions";
import { FACES } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { type GameView, mayHaveNews, type SeatView } from "@/lib/game-views/game-view";
import { boxesOf, sitterOf } from "@/lib/words/board/card";
import type { Box, Sitter } from "@/lib/words/board/view";
import type { CardWords } from "../_card/card-table";
import { cardWords } from "../_card/whole-card";
import { seatValue } from "../_lobby/forms";
import type { ConversationProps } from "@/app/_talk/conversation";
import { reachOf } from "@/lib/base/reach";
import type { PadWords } from "../_pad/keys";
import { conversationOf } from "../_talk/talk";
import { questionPath } from "../ask-first";
import { letBackWords } from "../guest-help";
import { type MenuLink, menuOf, type MenuSetting } from "./menu-setting";

export interface TablePlayer extends Sitter {
  /** With the word that marks a guest. */
  readonly fullName?: string;
  readonly links: readonly MenuLink[];
  readonly letBack?: LinkWords;
}

const LABELS = {
  home: "home.title",
  menu: "board.menu",
  unread: "talk.unread",
  players: "newGame.players",
  allCards: "board.allCards",
  out: "card.out",
  card: "card.label",
  tray: "board.news",
  dice: "board.dice",
  hint: "board.hint",
  close: "board.close",
  check: "board.check",
  nothingWaits: "board.nothingWaits",
  lost: "board.lost",
  offline: "board.offline",
  away: "trouble.heading",
  unanswered: "trouble.lost",
  blocked: "push.blocked",
  unreachable: "push.unreachable",
} as const;

/** All of the board that stays as it is for a whole stage. */
export interface Setting {
  readonly id: string;
  readonly players: readonly TablePlayer[];
  readonly boxes: readonly Box[];
  readonly hasHints: boolean;
  readonly talk?: ConversationProps;
  readonly menu: MenuSetting;
  readonly labels: Readonly<Record<keyof typeof LABELS, string>>;
  readonly card: CardWords;
  readonly alerts?: Readonly<Record<"offer" | "yes" | "no", string>>;
  /** For the host of a table with room. */
  readonly link?: { readonly url: string; readonly said: ShareWords; readonly warning?: string };
  /** For the keeper of a score pad. */
  readonly pad?: PadWords;
}

export async function settingOf(game: GameView, viewer: Viewer | undefined, url: string): Promise<Setting> {
  const { t } = words();
  const mayOffer =
    mayHaveNews(game) && (viewer?.alertsOfferedIn ?? game.id) === game.id && (game.me?.turns.length ?? 0) < 2;
  const warning = reachOf(new URL(url).hostname) === "machine" ? t("reach.machine") : undefined;
  return {
    id: game.id,
    players: game.seats.map((seat) => tablePlayer(game, seat, viewer)),
    boxes: boxesOf(words(), ruleSetOf(game.rules)),
    hasHints: game.hints,
    talk: game.talk && (await conversationOf(game, true)),
    menu: await menuOf(game),
    // The same keys, each with its message.
    labels: Object.fromEntries(
      Object.entries(LABELS).map(([name, key]) => [name, t(key)]),
    ) as Setting["labels"],
    card: cardWords(game.canCorrect),
    link:
      game.isHost && game.hasRoom ? { url, said: shareWords("link", t("share.title")), warning } : undefined,
    alerts: mayOffer ? { offer: t("alerts.offer"), yes: t("alerts.yes"), no: t("alerts.no") } : undefined,
    pad:
      game.hasRealDice && game.me
        ? {
            dice: t("advisor.dice"),
            enter: t("pad.enter"),
            undo: t("pad.undo"),
            faces: FACES.map((face) => t("pad.face", { face })),
          }
        : undefined,
  };
}

function tablePlayer(game: GameView, seat: SeatView, viewer: Viewer | undefined): TablePlayer {
  const { t, nameOf, plainNameOf } = words();
  const name = plainNameOf(seat);
  const isPerson = seat.role === "account" || seat.role === "guest";
  const links: MenuLink[] = [];
  if (seat.role === "account" && seat.name)
    links.push({ icon: "person", text: t("shell.profile"), href: playerPath(seat.name) });
  if (seat.isYou) links.push({ icon: "person", text: t("board.changeFace"), href: "/settings#table" });
  if (game.isHost && !seat.isHost && (seat.canBeVacated || seat.isSpare)) {
    const href = withQuery(questionPath(game.id, "remove"), { player: seatValue(seat) });
    links.push({ icon: "close", text: t("lobby.removeLabel", { name }), href });
  }
  if (viewer && isPerson && !seat.isMe)
    links.push({
      icon: "flag",
      text: t(game.talk ? "report.link" : "report.nameLink"),
      href: withQuery("/report", { game: game.id }),
    });
  return {
    ...sitterOf(words(), seat),
    fullName: seat.role === "guest" ? nameOf(seat) : undefined,
    links,
    letBack: letBackWords(game, seat),
  };
}
