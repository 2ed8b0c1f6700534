import { randomUUID } from "node:crypto";
import type { ReactNode } from "react";
import { ANY_SESSION } from "../_web/fields";

interface Props {
  /** The form gives its sender a new session, so a second tap may come with another cookie than the first. */
  readonly opensSession?: boolean;
}

/** Tells this rendering of a form from any other, so that sending it twice does its work once. */
export function Once({ opensSession }: Props): ReactNode {
  const token = randomUUID().slice(-12);
  return <input type="hidden" name="once" value={opensSession ? ANY_SESSION + token : token} />;
}
