"use server";

import { noFields } from "@/app/_web/fields";
import { cancelGame } from "@/lib/play/lobby";
import { rematch } from "@/lib/play/rematch";
import { goOnWithout, nudge, resign, setMuted } from "@/lib/play/seat";
import { joinForm } from "../forms";
import { actOnGame, goToGame } from "../game-action";
import { absenteeForm, muteForm } from "./forms";

export async function nudgeAction(form: FormData): Promise<void> {
  await actOnGame(form, [noFields, nudge], "nudged", "controls");
}

export async function goOnWithoutAction(form: FormData): Promise<void> {
  await goToGame(form, [absenteeForm, goOnWithout]);
}

export async function muteAction(form: FormData): Promise<void> {
  await actOnGame(form, [muteForm, setMuted], form.get("muted") === "yes" ? "muted" : "unmuted", "controls");
}

export async function resignAction(form: FormData): Promise<void> {
  await goToGame(form, [noFields, resign]);
}

export async function rematchAction(form: FormData): Promise<void> {
  await goToGame(form, [joinForm, rematch]);
}

/**
 * For open tabs of release 8ae0422.
 * @public
 */
export async function callOffAction(form: FormData): Promise<void> {
  await actOnGame(form, [noFields, cancelGame]);
}
