"use server";

import { redirect } from "next/navigation";
import { refused } from "@/app/_web/act";
import type { FormState } from "@/app/_web/form-state";
import { playerForm } from "@/app/clubs/forms";
import { withQuery } from "@/app/_web/paths";
import { isRefusal } from "@/lib/base/refusals";
import { addToClubPad } from "@/lib/clubs/games";
import type { ChangedGame } from "@/lib/play/change";
import { addToTable, renameAtTable, takeOffPad } from "@/lib/play/one-device";
import type { Confirmation } from "@/lib/words/words";
import { attemptOnGame, type GameHandler, goToGame } from "../game-action";
import { addForm, renameForm, seatForm } from "./forms";

/** Back to the game, or to the form with what was typed. */
async function submit<Command>(
  form: FormData,
  handler: GameHandler<Command, ChangedGame>,
  notice: Confirmation,
): Promise<FormState> {
  const { outcome, fields, path } = await attemptOnGame(form, handler);
  return isRefusal(outcome) ? refused(outcome, fields) : redirect(withQuery(path, { notice }));
}

export async function renameAtTableAction(_: FormState, form: FormData): Promise<FormState> {
  return submit(form, [renameForm, renameAtTable], "saved");
}

export async function addToTableAction(_: FormState, form: FormData): Promise<FormState> {
  return form.has("player")
    ? submit(form, [playerForm, addToClubPad], "player-added")
    : submit(form, [addForm, addToTable], "player-added");
}

export async function takeOffPadAction(form: FormData): Promise<void> {
  await goToGame(form, [seatForm, takeOffPad]);
}
