"use client";

import type { ComponentProps, ReactNode } from "react";
import { useSender } from "./use-sender";

/** A form that has no typed fields to refuse, and whose action says all that it has to say on the page. */
export function ButtonForm({
  action,
  ...form
}: Omit<ComponentProps<"form">, "action"> & { action: (form: FormData) => Promise<unknown> }): ReactNode {
  const { send } = useSender();
  // React drops what a form's action gives, though its types ask for nothing to be given.
  const formAction = action as (form: FormData) => Promise<void>;
  // eslint-disable-next-line no-restricted-syntax -- This is the form that the rule points to.
  return <form {...form} action={formAction} onSubmit={(event) => send(event, action)} />;
}
