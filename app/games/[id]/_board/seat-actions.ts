"use server";

import { rematch } from "@/lib/play/rematch";
import { goOnWithout, nudge, resign, setMuted } from "@/lib/play/seat";
import { actOnGame, goToGame } from "../game-action";

export async function nudgeAction(form: FormData): Promise<void> {
  await actOnGame(form, nudge, "nudged", "controls");
}

export async function goOnWithoutAction(form: FormData): Promise<void> {
  await actOnGame(form, goOnWithout);
}

export async function muteAction(form: FormData): Promise<void> {
  await actOnGame(form, setMuted, form.get("muted") === "yes" ? "muted" : "unmuted", "controls");
}

export async function resignAction(form: FormData): Promise<void> {
  await goToGame(form, resign);
}

export async function rematchAction(form: FormData): Promise<void> {
  await goToGame(form, rematch);
}
