"use server";

import { redirect } from "next/navigation";
import { noticeOf } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import { clubPath, withQuery } from "@/app/_web/paths";
import { words } from "@/app/_web/visit";
import { isRefusal } from "@/lib/base/refusals";
import { foundClubOn } from "@/lib/clubs/founding";
import { clubNameSchema } from "@/lib/clubs/name";
import { attemptOnGame } from "../game-action";

export async function foundClubAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, [
    noFields,
    // One press asks for no name. The owner can change this one.
    (context, viewer, gameId) =>
      foundClubOn(context, viewer, gameId, {
        name: clubNameSchema.parse(words().t("club.namedAfter", { name: viewer.name })),
      }),
  ]);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : clubPath(outcome.clubId));
}
