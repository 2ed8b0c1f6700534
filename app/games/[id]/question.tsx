import type { ComponentProps, ReactNode } from "react";
import { Sheet } from "@/app/_frame/sheet";
import { gamePath } from "@/app/_web/paths";
import { GameForm } from "./game-form";

export interface Asked {
  readonly title: string;
  readonly text: string;
  readonly action: ComponentProps<typeof GameForm>["action"];
  readonly yes: ComponentProps<"button">;
  readonly no: string;
}

/** The page that asks before something grave is done to a game. The way back has the accent. */
export function Question({ gameId, title, text, action, yes, no }: Asked & { gameId: string }): ReactNode {
  return (
    <Sheet title={title} tab="none" back={gamePath(gameId)}>
      <p>{text}</p>
      <GameForm gameId={gameId} action={action} className="stack">
        <button className="button" {...yes} />
        <a className="primary" href={gamePath(gameId)}>
          {no}
        </a>
      </GameForm>
    </Sheet>
  );
}
