import { type ReactNode, useEffect } from "react";
import { Drawer } from "@/app/_ui/drawer";
import { Share } from "@/app/_ui/share";
import { openDrawer } from "@/app/_ui/use-drawers";
import type { Message } from "./said";

/** After a nudge that no alert can carry: a message for the visitor to send by themselves. */
export function Reminder({
  reminder,
  close,
}: {
  reminder: Message & { kind: "reminder" };
  close: string;
}): ReactNode {
  useEffect(() => void openDrawer("reminder"), [reminder]);
  return (
    <Drawer id="reminder" label={reminder.title} close={close}>
      <div className="stack">
        <Share shared={{ text: reminder.text }} label={reminder.label} said={reminder.said} />
      </div>
    </Drawer>
  );
}
