import { languageLinks } from "@/app/_frame/language-menu";
import { privateLinkWords } from "@/app/_guest/keep";
import type { IconName } from "@/app/_ui/icon";
import type { LinkWords } from "@/app/_ui/link-form";
import { clubPath, gamePath, rulesPath, withQuery } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { clubHeading } from "@/lib/clubs/view";
import { canResign, type GameView, mayHaveNews } from "@/lib/game-views/game-view";
import type { Link } from "@/lib/words/board/view";
import { wordRulesSummary } from "@/lib/words/rules";
import { questionPath } from "../ask-first";
import { leagueLinkOf } from "../league-link";
import { wordTerms } from "../terms";

export interface MenuLink extends Link {
  readonly icon: IconName;
}

/** What the menu offers this visitor. */
export interface MenuSetting {
  readonly invite?: string;
  readonly tellMe?: string;
  readonly mute?: { readonly text: string; readonly isMuted: boolean };
  readonly sound: { readonly turnOn: string; readonly turnOff: string };
  readonly privateLink?: LinkWords;
  readonly links: readonly MenuLink[];
  readonly rules: {
    readonly title: string;
    readonly lines: readonly string[];
    /** The words before the commitment, the commitment, and the words after it. */
    readonly seal?: readonly string[];
    readonly links: readonly Link[];
  };
  readonly language: { readonly title: string; readonly html: string };
  /** Leads to the question whether to resign, or to cancel the game. */
  readonly end?: Link;
}

/** What the drawer with the game's link is called. Nothing where there is nobody to send it to. */
function inviteLabel({
  me,
  linkIsForWatching,
  isOpen,
  hasRoom,
  expected,
  isHost,
}: GameView): string | undefined {
  const { t } = words();
  if (me && linkIsForWatching) return t("table.watch");
  return me && isOpen && (hasRoom || expected.length > 0 || isHost) ? t("lobby.inviteTitle") : undefined;
}

export async function menuOf(game: GameView): Promise<MenuSetting> {
  const { t } = words();
  const { context, viewer } = await visit();
  const { me, isMuted } = game;
  const next = gamePath(game.id);
  const links: MenuLink[] = [];
  if (me && game.linkIsForWatching)
    links.push({ icon: "pencil", text: t("table.players"), href: `${next}/players` });
  if (me && game.seats.length > 1)
    links.push({ icon: "screen", text: t("screen.show"), href: `${next}/screen/code` });
  if (!viewer) links.push({ icon: "person", text: t("signIn.title"), href: withQuery("/sign-in", { next }) });
  if (viewer?.isGuest)
    links.push({ icon: "person", text: t("shell.signUp"), href: withQuery("/sign-up", { next }) });
  const league = await leagueLinkOf(game);
  if (league) links.push({ icon: "cup", ...league });
  const club = game.clubId && !league && (await clubHeading(context, viewer, game.clubId));
  if (club) links.push({ icon: "people", text: club.name, href: clubPath(club.id) });
  return {
    invite: inviteLabel(game),
    tellMe: mayHaveNews(game) && !isMuted ? t("alerts.tellMe") : undefined,
    mute: game.talk && { isMuted, text: isMuted ? t("controls.unmute") : t("controls.mute") },
    sound: { turnOn: t("controls.soundOn"), turnOff: t("controls.soundOff") },
    privateLink: me?.role === "guest" ? privateLinkWords() : undefined,
    links,
    rules: rulesOf(game),
    language: languageLinks(),
    end: game.canCancel
      ? { text: t("lobby.cancel"), href: questionPath(game.id, "cancel") }
      : canResign(game)
        ? { text: t("controls.resign"), href: `${next}/resign` }
        : undefined,
  };
}

function rulesOf(game: GameView): MenuSetting["rules"] {
  const { t } = words();
  const { id, me, commitment } = game;
  const [lines, links] = [
    [wordRulesSummary(words(), game.rules), wordTerms(game)].filter(Boolean),
    [{ text: t("rules.title"), href: rulesPath(game.rules) }],
  ];
  if (game.pace === "own-pace")
    lines.push(me && !me.out ? t("board.hiddenFromMe") : t("board.hiddenFromWatchers"));
  if (commitment) links.push({ text: t("terms.checking"), href: `${gamePath(id)}/verify` });
  const seal = commitment && t.markup("terms.sealed", { commitment, code: (text) => `\n${text}\n` });
  return { title: t("board.rulesAndDice"), lines, seal: seal?.split("\n"), links };
}
