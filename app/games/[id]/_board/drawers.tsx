import { memo, type ReactNode } from "react";
import { Drawer } from "@/app/_ui/drawer";
import { Conversation } from "@/app/_talk/conversation";
import { reactAction, sayAction } from "../_talk/actions";
import { Menu } from "./menu";
import type { BoardProps } from "./props";
import { SeatDrawers } from "./seat-drawers";

interface Props extends Pick<BoardProps, "setting" | "view"> {
  /** The seat whose face the address names. */
  readonly tapped?: number;
  readonly invitation: ReactNode;
}

/** All that opens over the board. */
export const Drawers = memo(function Drawers({ setting, view, tapped, invitation }: Props): ReactNode {
  const { talk, menu, labels } = setting;
  return (
    <>
      {talk && (
        <Drawer id="talk" label={talk.said.title} close={labels.close}>
          <Conversation {...talk} sayAction={sayAction} reactAction={reactAction} />
        </Drawer>
      )}
      {menu.invite && (
        <Drawer id="invite" label={menu.invite} close={labels.close}>
          {invitation}
        </Drawer>
      )}
      <Menu setting={setting} once={view.once} />
      <SeatDrawers setting={setting} view={view} tapped={tapped} />
    </>
  );
});
