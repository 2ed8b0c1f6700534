import { redirect } from "next/navigation";
import type { z } from "zod";
import { guardedForm } from "@/app/_account/forms";
import { attempt } from "@/app/_web/act";
import { type Fields, parseFields } from "@/app/_web/fields";
import { visit } from "@/app/_web/visit";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { asOwner, NOT_AN_OWNER, type Visitor } from "@/lib/owner/operator";

/** Gives a form to one of the owner's use cases. Anyone else is led to a page that does not exist for them. */
export async function attemptAsOwner<Command, T>(
  schema: z.ZodType<Command>,
  fields: Fields,
  useCase: (context: Context, operator: Visitor, command: Command) => Promise<Outcome<T>>,
): Promise<Outcome<T>> {
  const outcome = await attempt(guardedForm, fields, async (context, { password }, address) => {
    const operator = { viewer: (await visit()).viewer, password, address };
    const command = parseFields(schema, fields);
    // Only an owner is told what is wrong with the form.
    return isRefusal(command)
      ? asOwner<T>(context, operator, () => Promise.resolve(command))
      : useCase(context, operator, command);
  });
  return outcome === NOT_AN_OWNER ? redirect("/owner") : outcome;
}
