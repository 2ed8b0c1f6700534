"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { Field } from "@/app/_ui/form";

/** The phrase must come from the joiner's side: one that the server chose would prove nothing. */
export function LuckyPhrase({ isHidden }: { isHidden?: boolean }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current?.value === "") {
      input.current.value = Array.from(crypto.getRandomValues(new Uint32Array(3)), (number) =>
        number.toString(36),
      ).join("-");
    }
  }, []);
  if (isHidden) return <input ref={input} type="hidden" name="phrase" />;
  return (
    <Field
      ref={input}
      name="phrase"
      label="Lucky phrase (optional)"
      hint="It is mixed into every roll, so that nobody can choose the dice in advance. Everyone can read it."
      maxLength={100}
      autoComplete="off"
    />
  );
}
