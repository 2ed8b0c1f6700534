"use client";

import { Fragment, type ReactNode } from "react";
import { useFormValue } from "../_ui/form";

/** Holds a form's settings, and sends what they were when it showed them. `changesOf` in forms.ts reads that. */
export function Shown({
  values,
  children,
}: {
  values: Readonly<Record<string, string | number | boolean | null | undefined>>;
  children: ReactNode;
}): ReactNode {
  // A form that was refused comes back with what was typed, and so with what that was typed over.
  const shown = useFormValue("shown") ?? JSON.stringify(values);
  // React leaves a control as it is when its default changes, which would then pass for the player's change.
  return (
    <Fragment key={shown}>
      <input type="hidden" name="shown" value={shown} />
      {children}
    </Fragment>
  );
}
