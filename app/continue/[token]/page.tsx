import type { ReactNode } from "react";
import { Message, Sheet } from "@/app/_frame/sheet";
import { continueAction } from "@/app/_guest/actions";
import { ButtonForm } from "@/app/_ui/button-form";
import type { PageProps } from "@/app/_web/paths";
import { visit, words } from "@/app/_web/visit";
import { linkOwner } from "@/lib/accounts/links";
import { lonePlayer } from "@/lib/core/game/players";

export default async function ContinuePage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { t, nameOf } = words();
  const [{ token }, { context, viewer }] = [await params, await visit()];
  const name = await linkOwner(context, token, "guest");
  if (name === undefined) return <Message title={t("account.deadLink")} text={t("guest.deadLink")} />;
  const guest = nameOf(lonePlayer({ name, isGuest: true }));
  return (
    <Sheet title={t("guest.continue", { name: guest })}>
      <meta name="robots" content="noindex" />
      <ButtonForm action={continueAction} className="stack">
        <input type="hidden" name="token" value={token} />
        <p>
          {viewer?.isGuest === false ? t("guest.intoAccount", { name: viewer.name }) : t("guest.intoBrowser")}
        </p>
        <button className="primary">{t("guest.goOn")}</button>
      </ButtonForm>
    </Sheet>
  );
}
