import type { ReactNode } from "react";
import { confirmMailAction } from "@/app/_account/link-actions";
import { Message, Sheet } from "@/app/_frame/sheet";
import type { PageProps } from "@/app/_web/paths";
import { linkOwner } from "@/lib/accounts/links";
import { wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";

export default async function ConfirmMailPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { token } = await params;
  const name = await linkOwner(scope().context, token, "confirm");
  if (!name)
    return (
      <Message
        title="This link no longer works"
        text={wordRefusal("bad-link")}
        href="/settings#mail"
        link="Check your settings"
      />
    );
  return (
    <Sheet title="Confirm your address">
      <form action={confirmMailAction} className="stack">
        <input type="hidden" name="token" value={token} />
        <p>
          Turn alerts and password resets for <strong>{name}</strong> will go to this address.
        </p>
        <button className="primary">Confirm address</button>
      </form>
    </Sheet>
  );
}
