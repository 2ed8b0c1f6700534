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
  name = "name",
  namesake,
}: {
  viewer: Viewer | undefined;
  hint?: string;
  isOptional?: boolean;
  /** It is the page's only field, and its label stands inside it. */
  isBare?: boolean;
  name?: string;
  /** The name of a guest who they have been asked about, and may go on with all the same. */
  namesake?: string | null;
}): ReactNode {
  const label = words().t("guest.name");
  return (
    <>
      <Once opensSession={!viewer} />
      {!viewer && <TimeZoneGuess />}
      {namesake && <input type="hidden" name="namesake" value="yes" />}
      {!viewer?.name && (
        <Field
          name={name}
          defaultValue={namesake ?? undefined}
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
