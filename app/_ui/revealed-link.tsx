"use client";

import type { ReactNode } from "react";
import { Field, useFormValue } from "./form";

/** The link that a form's action has made. It is shown once, and only here, so that it lands in no address bar. */
export function RevealedLink({ label }: { label: string }): ReactNode {
  return (
    useFormValue("link") && (
      <Field name="link" label={label} readOnly autoFocus onFocus={(event) => event.target.select()} />
    )
  );
}
