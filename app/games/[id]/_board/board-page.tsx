import type { ReactNode } from "react";
import { Drawer } from "@/app/_ui/drawer";
import { pack } from "@/app/_ui/packed";
import { gamePath } from "@/app/_web/paths";
import { lastAction, visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { viewBoard } from "@/lib/workflows/board";
import { Invite, OpenTable } from "../_lobby/invite";
import { Conversation } from "../_talk/talk";
import { Board } from "./board";
import { Menu } from "./menu";
import { readRemark } from "./remark";
import { saidAbout } from "./said";
import { settingOf } from "./setting";

/** The whole screen of a game that is being played. What lies in its drawers is rendered once for each stage. */
export async function BoardPage({ game }: { game: GameView }): Promise<ReactNode> {
  const { t } = words();
  const visiting = await visit();
  const { context, viewer, origin } = visiting;
  const { flash, acted } = lastAction();
  const view = await viewBoard(context, viewer, words(), game);
  const said = acted || flash.size > 0 ? await saidAbout(visiting, game, readRemark(flash)) : undefined;
  const [close, link] = [t("board.close"), origin + gamePath(game.id)];
  const hasInvitation = game.me && (game.linkIsForWatching || (game.isOpen && (game.hasRoom || game.isHost)));
  const inviteLabel = game.linkIsForWatching ? t("table.watch") : t("lobby.inviteTitle");
  return (
    <Board setting={pack(settingOf(game, viewer))} answer={pack({ view, said })}>
      <Drawer id="menu" label={t("board.menu")} close={close}>
        <Menu game={game} viewer={viewer} inviteLabel={hasInvitation ? inviteLabel : undefined} />
      </Drawer>
      {game.talk && (
        <Drawer id="talk" label={t("talk.title")} close={close}>
          <Conversation game={game} isSilenced={Boolean(viewer?.silencedAt)} isOnBoard />
        </Drawer>
      )}
      {hasInvitation && (
        <Drawer id="invite" label={inviteLabel} close={close}>
          {game.isOpen ? <OpenTable game={game} link={link} /> : <Invite game={game} link={link} />}
        </Drawer>
      )}
    </Board>
  );
}
