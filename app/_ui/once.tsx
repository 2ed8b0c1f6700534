import { randomUUID } from "node:crypto";
import type { ReactNode } from "react";

/** Tells this rendering of a form from any other, so that sending it twice does its work once. */
export function Once(): ReactNode {
  return <input type="hidden" name="once" value={randomUUID().slice(-12)} />;
}
