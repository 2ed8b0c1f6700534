import type { ReactNode } from "react";
import { Once } from "@/app/_ui/once";

interface Props {
  readonly gameId: string;
  readonly action: (form: FormData) => Promise<void>;
  readonly className?: string;
  readonly id?: string;
  readonly children?: ReactNode;
}

/** The game's id travels as a field, because no action may close over a value. */
export function GameForm({ gameId, action, className, id, children }: Props): ReactNode {
  return (
    <form action={action} className={className} id={id}>
      <input type="hidden" name="game" value={gameId} />
      <Once />
      {children}
    </form>
  );
}
