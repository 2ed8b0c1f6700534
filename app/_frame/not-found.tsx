import type { ReactNode } from "react";
import { scope } from "@/server/scope";
import { Message } from "./sheet";

const ADVICE = {
  game: "There is no game at this address. Check that you have the whole link.",
  player: "Nobody here has that name. Check its spelling.",
};

export function NotFound({ what }: { what: keyof typeof ADVICE }): ReactNode {
  scope().status = 404;
  return <Message title={`No such ${what}`} text={ADVICE[what]} />;
}
