import type { ReactNode } from "react";
import type { Account } from "@/lib/accounts/account";
import { offersMail, type Settings } from "@/lib/base/settings";
import { Field } from "../_ui/form";
import { words } from "../_web/visit";

export function OptionalEmail({ settings }: { settings: Settings }): ReactNode {
  const { t } = words();
  return (
    offersMail(settings) && (
      <Field
        name="email"
        label={t("signUp.email")}
        hint={t("signUp.emailHint")}
        type="email"
        autoComplete="email"
      />
    )
  );
}

export function CurrentPassword({ account }: { account: Account }): ReactNode {
  const { t } = words();
  return (
    account.hasPassword && (
      <Field
        name="password"
        label={t("account.currentPassword")}
        type="password"
        autoComplete="current-password"
        required
      />
    )
  );
}

export function NewPassword({ label }: { label: string }): ReactNode {
  const { t } = words();
  return (
    <Field
      name="password"
      label={label}
      hint={t("account.passwordHint")}
      type="password"
      autoComplete="new-password"
      required
    />
  );
}
