import type { ReactNode } from "react";
import { Named } from "@/app/_ui/named";
import { words } from "@/app/_web/visit";
import type { SeatView } from "@/lib/game-views/game-view";
import { wordDeparture } from "@/lib/words/headline";

/** Why those of these players who are out are out. */
export function Departures({ seats }: { seats: readonly SeatView[] }): ReactNode {
  return seats.flatMap((seat) =>
    wordDeparture(words(), seat).map((text) => (
      <p key={seat.number}>
        <Named text={text} players={[seat]} />
      </p>
    )),
  );
}
