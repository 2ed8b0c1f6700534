"use server";

import { redirect } from "next/navigation";
import { isRefusal } from "@/lib/base/refusals";
import { createTable } from "@/lib/play/one-device";
import { attempt, refused } from "../_web/act";
import { viewerOrGuest } from "../_web/auth";
import { fieldsOf } from "../_web/fields";
import type { FormState } from "../_web/form-state";
import { gamePath } from "../_web/paths";
import { deviceTableForm } from "./forms";

export async function startTableAction(_: FormState, form: FormData): Promise<FormState> {
  const fields = fieldsOf(form);
  const created = await attempt(deviceTableForm, fields, async (context, { timeZone, ...table }, address) => {
    const viewer = await viewerOrGuest(context, { timeZone }, address);
    return isRefusal(viewer) ? viewer : createTable(context, viewer, table);
  });
  return isRefusal(created) ? refused(created, fields) : redirect(gamePath(created.gameId));
}
