"use client";

import type { ReactNode } from "react";
import { useFormValue } from "./form";
import { Share, type ShareWords } from "./share";

/** The link that a form's action has made. It is shown once, and only here, so that it lands in no address bar. */
export function RevealedLink({ label, said }: { label: string; said: ShareWords }): ReactNode {
  const url = useFormValue("link");
  return url && <Share key={url} shared={{ url }} label={label} said={said} autoFocus />;
}
