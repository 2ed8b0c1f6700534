import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { NewPassword, OptionalEmail } from "@/app/_entrance/fields";
import { TimeZoneGuess } from "@/app/_entrance/time-zone-guess";
import { Message } from "@/app/_frame/sheet";
import { Shell } from "@/app/_frame/shell";
import { DiceRow } from "@/app/_ui/die";
import { Field, Form } from "@/app/_ui/form";
import { Hero } from "@/app/_ui/hero";
import { Named } from "@/app/_ui/named";
import { Once } from "@/app/_ui/once";
import { type PageProps, withQuery } from "@/app/_web/paths";
import { answerWithStatus, visit, words } from "@/app/_web/visit";
import { canClaim } from "@/lib/owner/role";
import { claimAction, signUpAndClaimAction } from "../actions";

export default async function ClaimPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { t } = words();
  const [{ context, viewer }, { token }] = [await visit(), await params];
  if (viewer?.isOwner) redirect("/owner");
  if (!(await canClaim(context, token))) {
    answerWithStatus(404);
    return <Message title={t("account.deadLink")} text={t("owner.claim.dead")} />;
  }
  const link = <input type="hidden" name="token" value={token} />;
  const submit = <button className="primary">{t("owner.claim.submit")}</button>;

  return (
    <Shell title={t("owner.claim.title")} heading={null} tab="none" width="narrow" isEntrance>
      <Hero
        picture={<DiceRow dice={[6, 6, 6, 6, 6]} />}
        heading={t("owner.claim.title")}
        text={t("owner.claim.text")}
      />
      {viewer?.isGuest === false ? (
        <div className="paper">
          <Form action={claimAction}>
            {link}
            <p>
              <Named text={t("owner.claim.as", { name: viewer.name })} players={[viewer]} />
            </p>
            {submit}
          </Form>
        </div>
      ) : (
        <>
          <div className="paper">
            <Form action={signUpAndClaimAction}>
              {link}
              <Once opensSession />
              <Field
                name="username"
                label={t("account.username")}
                hint={t("signUp.nameHint")}
                defaultValue={viewer?.name}
                autoComplete="username"
                autoCapitalize="none"
                required
              />
              <NewPassword label={t("account.password")} />
              <OptionalEmail settings={context.settings} />
              <TimeZoneGuess />
              {submit}
            </Form>
          </div>
          <p className="row">
            {t("signUp.playedBefore")}{" "}
            <a className="button" href={withQuery("/sign-in", { next: `/owner/claim/${token}` })}>
              {t("signUp.signIn")}
            </a>
          </p>
        </>
      )}
    </Shell>
  );
}
