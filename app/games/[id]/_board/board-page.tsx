import type { ReactNode } from "react";
import { pageNotice } from "@/app/_frame/notice";
import { ReloadSoon } from "@/app/_live/reload-soon";
import { pack } from "@/app/_ui/packed";
import { gamePath } from "@/app/_web/paths";
import { lastAction, visit, words } from "@/app/_web/visit";
import type { GameView } from "@/lib/game-views/game-view";
import { viewBoard } from "@/lib/workflows/board";
import { Invite, OpenTable } from "../_lobby/invite";
import { Board } from "./board";
import { readRemark } from "./remark";
import { saidAbout } from "./said";
import { settingOf } from "./setting";

/** The whole screen of a game that is being played. */
export async function BoardPage({ game, door }: { game: GameView; door: ReactNode }): Promise<ReactNode> {
  const visiting = await visit();
  const { context, viewer, origin } = visiting;
  const { flash, acted } = lastAction();
  const view = await viewBoard(context, viewer, words(), game);
  // A stranger's door can push the tray off the screen, and so has the notice itself.
  const notice = door && !game.me ? undefined : pageNotice();
  const said =
    acted || flash.size > 0 ? await saidAbout(visiting, game, { ...readRemark(flash), notice }) : undefined;
  const link = origin + gamePath(game.id);
  const setting = await settingOf(game, viewer, link);
  const Invitation = game.isOpen ? OpenTable : Invite;
  return (
    <>
      {door}
      {/* A reload would undo the holds of someone who is in mid-turn. */}
      {(said?.awaitsHint ?? (view.isThinking && !view.roll)) && (
        <noscript>
          <ReloadSoon />
        </noscript>
      )}
      <Board
        setting={pack(setting)}
        answer={pack({ view, said })}
        invitation={setting.menu.invite && <Invitation game={game} link={link} />}
      />
    </>
  );
}
