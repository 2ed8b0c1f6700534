import type { ReactNode } from "react";
import { isAdmitted } from "@/lib/accounts/admission";
import { signUpAction } from "../_account/actions";
import { Entrance } from "../_entrance/entrance";
import { NewPassword, OptionalEmail } from "../_entrance/fields";
import { TimeZoneGuess } from "../_entrance/time-zone-guess";
import { Message } from "../_frame/sheet";

import { clubLinkIn, gameIdIn, onwardPath, type PageProps, withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";

export default async function SignUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const [{ context, viewer }, { next }] = [await visit(), await searchParams];
  if (!viewer && !(await isAdmitted(context, gameIdIn(next), clubLinkIn(next))))
    return (
      <Message
        title={t("signUp.private")}
        text={t("refusal.invited-only")}
        href={withQuery("/sign-in", { next: onwardPath(next) })}
        link={t("signIn.title")}
      />
    );
  return (
    <Entrance
      title={t("signUp.title")}
      query={await searchParams}
      action={signUpAction}
      nameHint={t("signUp.nameHint")}
      other={{ question: t("signUp.playedBefore"), link: t("signUp.signIn"), path: "/sign-in" }}
    >
      <NewPassword label={t("account.password")} />
      <OptionalEmail settings={context.settings} />
      <TimeZoneGuess />
      <button className="primary">{t("signUp.submit")}</button>
    </Entrance>
  );
}
