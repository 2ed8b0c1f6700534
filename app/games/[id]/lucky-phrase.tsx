"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Field } from "@/app/_ui/form";

/** The phrase must come from the joiner's side: one that the server chose would prove nothing. Without a label it is hidden. */
export function LuckyPhrase({ label, hint }: { label?: string; hint?: string }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current?.value === "") {
      input.current.value = Array.from(crypto.getRandomValues(new Uint32Array(3)), (number) =>
        number.toString(36),
      ).join("-");
    }
  }, []);
  if (!label) return <input ref={input} type="hidden" name="phrase" />;
  return <Field ref={input} name="phrase" label={label} hint={hint} maxLength={100} autoComplete="off" />;
}
