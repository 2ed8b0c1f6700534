"use server";

import { noticeOf, stay } from "@/app/_web/act";
import { noFields } from "@/app/_web/fields";
import { subscriptionForm } from "@/app/settings/forms";
import { isRefusal } from "@/lib/base/refusals";
import { subscribe } from "@/lib/notify/push-subscriptions";
import { isOutOfReach } from "@/lib/notify/reach";
import { cancelGame } from "@/lib/play/lobby";
import { rematch } from "@/lib/play/rematch";
import { goOnWithout, nudge, resign, setMuted } from "@/lib/play/seat";
import { actOnGame, attemptOnGame, goToGame, NOTICE_ANCHOR } from "../game-action";
import { absenteeForm, muteForm, nudgeForm, rematchForm } from "./forms";

export async function nudgeAction(form: FormData): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, [
    nudgeForm,
    async (context, viewer, gameId, { seat }) => {
      const nudged = await nudge(context, viewer, gameId, { seat });
      if (isRefusal(nudged)) return nudged;
      return {
        remind: seat !== undefined && (await isOutOfReach(context, viewer, gameId, seat)) ? seat : undefined,
      };
    },
  ]);
  const remind = isRefusal(outcome) ? undefined : outcome.remind?.toString();
  await stay(path, { ...noticeOf(outcome, "nudged"), remind }, remind ? "#reminder" : NOTICE_ANCHOR);
}

export async function alertsAction(form: FormData): Promise<void> {
  await actOnGame(
    form,
    [subscriptionForm, (context, viewer, _, input) => subscribe(context, viewer, input)],
    "alerts-on",
  );
}

export async function goOnWithoutAction(form: FormData): Promise<void> {
  await goToGame(form, [absenteeForm, goOnWithout]);
}

export async function muteAction(form: FormData): Promise<void> {
  await actOnGame(form, [muteForm, setMuted], form.get("muted") === "yes" ? "muted" : "unmuted");
}

export async function resignAction(form: FormData): Promise<void> {
  await goToGame(form, [noFields, resign]);
}

export async function rematchAction(form: FormData): Promise<void> {
  await goToGame(form, [rematchForm, rematch]);
}

/**
 * For open tabs of release 8ae0422.
 * @public
 */
export async function callOffAction(form: FormData): Promise<void> {
  await actOnGame(form, [noFields, cancelGame]);
}
