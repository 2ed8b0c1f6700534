import type { ReactNode } from "react";
import { unsubscribeAction } from "@/app/_account/link-actions";
import { Sheet } from "@/app/_frame/sheet";
import type { PageProps } from "@/app/_web/paths";

export default async function UnsubscribePage({ params }: PageProps<"token">): Promise<ReactNode> {
  return (
    <Sheet title="Stop alerts by mail">
      <form action={unsubscribeAction} className="stack">
        <input type="hidden" name="token" value={(await params).token} />
        <p>You will get no more mail about your games. You can turn it on again in your settings.</p>
        <button className="primary">Unsubscribe</button>
      </form>
    </Sheet>
  );
}
