import { redirect } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { localPath } from "@/lib/base/local-path";
import { offersMail, providerOf } from "@/lib/base/settings";
import { Shell } from "../_frame/shell";
import { Field, Form } from "../_ui/form";
import { Once } from "../_ui/once";
import { onwardPath, type Query, withQuery } from "../_web/paths";
import { visit, words } from "../_web/visit";

interface Props {
  readonly title: string;
  readonly query: Query;
  readonly action: ComponentProps<typeof Form>["action"];
  readonly nameHint?: string;
  /** A confirmed mail address does for the name. */
  readonly takesAddress?: boolean;
  readonly other: { readonly question: string; readonly link: string; readonly path: string };
  readonly children: ReactNode;
}

/** What signing in and signing up share: the name, and the way back to where the visitor came from. */
export async function Entrance({
  title,
  query,
  action,
  nameHint,
  takesAddress,
  other,
  children,
}: Props): Promise<ReactNode> {
  const { t } = words();
  const next = localPath(query.next);
  const { context, viewer } = await visit();
  if (viewer && !viewer.isGuest) redirect(next);
  const isLinking = next.startsWith("/sign-in/finish");
  const provider = providerOf(context.settings)?.name;
  const onward = onwardPath(next);
  return (
    <Shell title={title} tab="none" back="/" width="narrow" isEntrance>
      <div className="paper stack">
        {viewer && <p>{t("guest.kept")}</p>}
        {provider && !isLinking && (
          <a className="button" href={withQuery("/sign-in/provider", { next: onward })}>
            {t("provider.signIn", { provider })}
          </a>
        )}
        <Form action={action}>
          <input type="hidden" name="next" value={next} />
          <Once opensSession />
          <Field
            name="username"
            label={takesAddress && offersMail(context.settings) ? t("forgot.account") : t("account.username")}
            hint={nameHint}
            defaultValue={nameHint && viewer?.name}
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            required
          />
          {children}
        </Form>
      </div>
      <p className="row">
        {other.question}{" "}
        <a className="button" href={withQuery(other.path, { next: onward })}>
          {other.link}
        </a>
      </p>
    </Shell>
  );
}
