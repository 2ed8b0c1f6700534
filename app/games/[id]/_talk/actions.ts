"use server";

import type { FormState } from "@/app/_web/form-state";
import { say } from "@/lib/play/talk";
import { submitToGame } from "../game-action";
import { sayForm } from "./forms";

export async function sayAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, [sayForm, say], "#say");
}
