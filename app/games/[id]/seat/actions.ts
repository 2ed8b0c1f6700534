"use server";

import { redirect } from "next/navigation";
import { z } from "zod";
import { guessedTimeZone, tokenForm } from "@/app/_account/forms";
import { attempt, noticeOf, refused } from "@/app/_web/act";
import { viewerOrGuest } from "@/app/_web/auth";
import { fieldsOf, wholeNumber } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath, withQuery } from "@/app/_web/paths";
import { visit } from "@/app/_web/visit";
import { nameSchema } from "@/lib/accounts/names";
import { isRefusal, refuse } from "@/lib/base/refusals";
import { guestOfSeatLink, seatLink, takeSeatBack } from "@/lib/play/readmit";
import { attemptOnGame } from "../game-action";

export async function seatLinkAction(_: FormState, form: FormData): Promise<FormState> {
  const { outcome, fields } = await attemptOnGame(form, [
    z.object({ seat: wholeNumber("no-such-seat") }),
    seatLink,
  ]);
  return isRefusal(outcome)
    ? refused(outcome, fields)
    : { values: { link: (await visit()).origin + outcome } };
}

const takeSeatForm = tokenForm.extend({ game: z.string().max(40), timeZone: guessedTimeZone });

export async function takeSeatAction(form: FormData): Promise<void> {
  const outcome = await attempt(
    takeSeatForm,
    fieldsOf(form),
    async (context, { game: gameId, token, timeZone }, address) => {
      const found = await guestOfSeatLink(context, gameId, token);
      if (!found) return refuse("bad-link");
      const viewer = await viewerOrGuest(
        context,
        { name: nameSchema.safeParse(found.user.name).data, timeZone, gameId },
        address,
      );
      return isRefusal(viewer) ? viewer : takeSeatBack(context, viewer, gameId, { token });
    },
  );
  redirect(isRefusal(outcome) ? withQuery("/", noticeOf(outcome)) : gamePath(outcome.gameId));
}
