import type { ReactNode } from "react";
import { ButtonForm } from "@/app/_ui/button-form";
import { Once } from "@/app/_ui/once";

interface Props {
  readonly gameId: string;
  readonly action: (form: FormData) => Promise<unknown>;
  readonly className?: string;
  readonly children?: ReactNode;
}

/** The game's id travels as a field, because no action may close over a value. */
export function GameForm({ gameId, action, className, children }: Props): ReactNode {
  return (
    <ButtonForm action={action} className={className}>
      <input type="hidden" name="game" value={gameId} />
      <Once />
      {children}
    </ButtonForm>
  );
}
