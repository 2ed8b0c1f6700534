import type { ReactNode } from "react";
import type { HappeningView } from "@/lib/game-views/happenings";
import { wordHappening } from "@/lib/words/happening";
import { words } from "../_web/visit";
import { Named } from "./named";

export function ToldNotices({ told }: { told: readonly HappeningView[] }): ReactNode {
  return told.map((happening, index) => (
    <p key={index} className="notice">
      <Named text={wordHappening(words(), happening)} players={[happening.other]} />
    </p>
  ));
}
