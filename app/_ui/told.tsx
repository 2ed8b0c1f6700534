import type { ReactNode } from "react";
import type { Told } from "@/lib/play/happenings";
import { wordTold } from "@/lib/words/happening";
import { words } from "../_web/visit";
import { Named } from "./named";

export function ToldNotices({ told }: { told: readonly Told[] }): ReactNode {
  return told.map((happening, index) => (
    <p key={index} className="notice">
      <Named text={wordTold(words(), happening)} players={[happening.other]} />
    </p>
  ));
}
