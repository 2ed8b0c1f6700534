import type { ReactNode } from "react";
import { Field } from "@/app/_ui/form";
import { signedInVisit, words } from "@/app/_web/visit";
import { viewAccount } from "@/lib/accounts/account";

/** For what is grave. An owner who has no password must have signed in just now instead. */
export async function OwnPassword(): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await signedInVisit("/owner");
  return (
    (await viewAccount(context, viewer)).hasPassword && (
      <Field
        name="password"
        label={t("owner.ownPassword")}
        type="password"
        autoComplete="current-password"
        required
      />
    )
  );
}
