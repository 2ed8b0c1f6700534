import type { ComponentProps, ReactNode } from "react";
import { gamePath } from "@/app/_web/paths";

/** What ends a game or bars a person. */
export type GraveStep = "cancel" | "remove" | "go-on";

export function questionPath(gameId: string, step: GraveStep): string {
  return `${gamePath(gameId)}/confirm/${step}`;
}

/** A button that only leads to the question. */
export function AskFirst({
  gameId,
  step,
  ...button
}: { gameId: string; step: GraveStep } & ComponentProps<"button">): ReactNode {
  return (
    <form action={questionPath(gameId, step)}>
      <button className="button" {...button} />
    </form>
  );
}
