"use server";

import { redirect } from "next/navigation";
import { attempt, refused } from "@/app/_web/act";
import { fieldsOf } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath } from "@/app/_web/paths";
import { isRefusal } from "@/lib/base/refusals";
import { gameOfScreenCode } from "@/lib/game-views/screen";
import { codeForm } from "./forms";

export async function openScreenAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const found = await attempt(codeForm, fields, gameOfScreenCode);
  return isRefusal(found) ? refused(found, fields) : redirect(`${gamePath(found.gameId)}/screen`);
}
