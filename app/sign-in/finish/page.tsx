import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { CurrentPassword, OptionalEmail } from "@/app/_entrance/fields";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { Sheet } from "@/app/_frame/sheet";
import { Field, Form } from "@/app/_ui/form";
import { Once } from "@/app/_ui/once";
import { rememberedNewcomer } from "@/app/_web/cookies";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { providerFailurePath } from "@/app/_web/provider";
import { visit, words } from "@/app/_web/visit";
import { viewAccount } from "@/lib/accounts/account";
import { isLinked } from "@/lib/accounts/identities";
import { localPath } from "@/lib/base/local-path";
import { refuse } from "@/lib/base/refusals";
import { providerOf } from "@/lib/base/settings";
import { linkIdentityAction, pickUsernameAction } from "./actions";

/** Where someone whom the provider has vouched for makes an account, or links the one that they have. */
export default async function FinishSignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  const { t } = words();
  const { context, viewer } = await visit();
  const next = localPath((await searchParams).next);
  const [provider, newcomer] = [providerOf(context.settings)?.name, await rememberedNewcomer()];
  // Back leads here when all is done.
  if (!provider || !newcomer)
    redirect(
      (await isLinked(context, viewer)) ? next : providerFailurePath(viewer, next, refuse("provider-lapsed")),
    );
  const onward = <input type="hidden" name="next" value={next} />;

  if (viewer && !viewer.isGuest) {
    return (
      <Sheet title={t("provider.link", { provider })}>
        <p>{t("provider.linking", { provider, name: viewer.name })}</p>
        <Form action={linkIdentityAction}>
          {onward}
          <CurrentPassword account={await viewAccount(context, viewer)} />
          <button className="primary">{t("provider.link", { provider })}</button>
        </Form>
      </Sheet>
    );
  }
  return (
    <Sheet title={t("provider.pick")}>
      <Form action={pickUsernameAction}>
        {onward}
        <Field
          name="username"
          label={t("account.username")}
          hint={t("signUp.nameHint")}
          defaultValue={newcomer.name}
          autoCapitalize="none"
          spellCheck={false}
          required
        />
        <OptionalEmail settings={context.settings} />
        <TimeZoneGuess />
        <Once opensSession />
        <button className="primary">{t("signUp.submit")}</button>
      </Form>
      <a className="quiet" href={withQuery("/sign-in", { next: withQuery("/sign-in/finish", { next }) })}>
        {t("provider.haveAccount")}
      </a>
    </Sheet>
  );
}
