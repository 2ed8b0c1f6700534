import type { ReactNode } from "react";
import { Form } from "@/app/_ui/form";
import { Icon } from "@/app/_ui/icon";
import { RevealedLink } from "@/app/_ui/revealed-link";
import type { ShareWords } from "@/app/_ui/share";
import { seatLinkAction } from "./seat/actions";

export interface LetBackWords {
  readonly button: string;
  readonly label: string;
  readonly said: ShareWords;
}

/** The link by which the host gives a guest their seat again, in a browser that does not know them. */
export function LetBackIn({
  gameId,
  seat,
  className,
  button,
  label,
  said,
}: LetBackWords & { gameId: string; seat: number; className: string }): ReactNode {
  return (
    <Form action={seatLinkAction}>
      <input type="hidden" name="game" value={gameId} />
      <input type="hidden" name="seat" value={seat} />
      <button className={className}>
        <Icon name="phone" />
        {button}
      </button>
      <RevealedLink label={label} said={said} />
    </Form>
  );
}
