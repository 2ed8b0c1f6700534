import type { ReactNode } from "react";
import { newOnceToken } from "@/lib/base/double-tap";
import { ANY_SESSION } from "../_web/fields";

interface Props {
  /** The form gives its sender a new session, so a second tap may come with another cookie than the first. */
  readonly opensSession?: boolean;
}

/** Tells this rendering of a form from any other, so that sending it twice does its work once. */
export function Once({ opensSession }: Props): ReactNode {
  const token = newOnceToken();
  return <input type="hidden" name="once" value={opensSession ? ANY_SESSION + token : token} />;
}
