import type { NoticeView } from "@/lib/clubs/news";
import type { Player } from "@/lib/core/game/players";
import type { Knock } from "@/lib/door/view";
import type { Words } from "./words";

export function wordNotice(
  { t, plainNameOf, listOf }: Words,
  { kind, club, players, league = 0 }: NoticeView,
): string {
  return t(`clubNews.${kind}`, {
    club,
    number: league,
    count: players.length,
    names: listOf(players.map(plainNameOf)),
  });
}

export function wordKnock(
  { t, nameOf, plainNameOf }: Words,
  { player, isClaim, isMe, asker, club }: Knock,
): string {
  const values = { name: plainNameOf(player), place: club === undefined ? "game" : "club", club: club ?? "" };
  return [
    t(isMe ? "door.knockAsMe" : isClaim ? "door.knockAs" : "door.knock", values),
    asker && t("door.goesBy", { name: nameOf(asker) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** One line of a table that is passed on as text. */
export function wordPlace(
  { t, plainNameOf }: Words,
  { place, player, total }: { place: number; player: Player; total: number },
): string {
  return t("chat.line", { place, name: plainNameOf(player), total });
}
