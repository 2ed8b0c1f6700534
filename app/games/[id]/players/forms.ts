import { z } from "zod";
import { wholeNumber } from "@/app/_web/fields";
import { nameSchema } from "@/lib/accounts/names";
import { MAX_SEATS } from "@/lib/core/rules/state";

export function nameField(seat: number): string {
  return `name-${seat}`;
}

const FIELDS = Array.from({ length: MAX_SEATS }, (_, seat) => nameField(seat));
const typedName = z.string("names-missing").trim().min(1, "names-missing").pipe(nameSchema);

export const renameForm = z
  .object(Object.fromEntries(FIELDS.map((field) => [field, typedName.optional()])))
  .transform((names) => ({ names: FIELDS.map((field) => names[field]) }));

export const addForm = z.object({ name: typedName });
export const seatForm = z.object({ seat: wholeNumber("no-such-seat") });
