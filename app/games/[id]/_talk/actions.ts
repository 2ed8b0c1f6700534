"use server";

import type { FormState } from "@/app/_ui/form";
import { say } from "@/lib/play/talk";
import { submitToGame } from "../game-action";

export async function sayAction(_: FormState, form: FormData): Promise<FormState> {
  return submitToGame(form, say, "#say");
}
