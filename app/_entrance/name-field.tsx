import type { ReactNode } from "react";
import { Field } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { words } from "@/app/_web/visit";
import type { Viewer } from "@/lib/accounts/sessions";
import { TimeZoneGuess } from "./time-zone-guess";

/** Asks a stranger, or a guest who has given none, for their name. Its form's action makes a guest of a stranger. */
export function NameField({
  viewer,
  hint,
  isOptional,
  isBare,
}: {
  viewer: Viewer | undefined;
  hint?: string;
  isOptional?: boolean;
  /** It is the page's only field, and its label stands inside it. */
  isBare?: boolean;
}): ReactNode {
  const label = words().t("guest.name");
  return (
    <>
      <Once opensSession={!viewer} />
      {!viewer && <TimeZoneGuess />}
      {!viewer?.name && (
        <Field
          name="name"
          label={label}
          hint={hint}
          placeholder={isBare ? label : undefined}
          autoComplete="given-name"
          autoCapitalize="words"
          enterKeyHint="go"
          required={!isOptional}
        />
      )}
    </>
  );
}
