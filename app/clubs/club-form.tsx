import type { ReactNode } from "react";
import { Once } from "../_ui/once";

/** What every form about a club carries, because no action may close over a value. */
export function ClubFields({ clubId, league }: { clubId: string; league?: number }): ReactNode {
  return (
    <>
      <input type="hidden" name="club" value={clubId} />
      {league !== undefined && <input type="hidden" name="league" value={league} />}
      <Once />
    </>
  );
}
