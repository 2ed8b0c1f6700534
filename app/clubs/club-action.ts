import { redirect } from "next/navigation";
import { z } from "zod";
import { attemptAsViewer, noticeOf, refused } from "@/app/_web/act";
import { type Fields, fieldsOf } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { clubCodeIn, clubPath, withQuery } from "@/app/_web/paths";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import type { Confirmation } from "@/lib/words/words";

/** Runs a use case on the club that the form names. */
export async function attemptOnClub<Command, T>(
  form: FormData,
  schema: z.ZodType<Command>,
  useCase: (context: Context, viewer: Viewer, clubId: string, command: Command) => Promise<Outcome<T>>,
): Promise<AttemptedOnClub<T>> {
  const fields = fieldsOf(form);
  const clubId = typeof fields.club === "string" && fields.club.length <= 40 ? fields.club : "";
  const path = clubId ? clubPath(clubId) : "/clubs";
  const outcome = await attemptAsViewer(
    withQuery(path, { join: clubCodeIn(fields.join) }),
    schema,
    fields,
    (context, viewer, command) => useCase(context, viewer, clubId, command),
  );
  return { outcome, fields, path };
}

export interface AttemptedOnClub<T = unknown> {
  readonly outcome: Outcome<T>;
  readonly fields: Fields;
  readonly path: string;
}

export function goToClub({ outcome, path }: AttemptedOnClub, success: Confirmation): never {
  redirect(withQuery(path, noticeOf(outcome, success)));
}

export function goToMyClubs({ outcome, path }: AttemptedOnClub, success: Confirmation): never {
  redirect(withQuery(isRefusal(outcome) ? path : "/clubs", noticeOf(outcome, success)));
}

/** The whole of an action with typed fields, which its form keeps if they are refused. */
export function submitToClub(attempted: AttemptedOnClub, success: Confirmation): FormState {
  return isRefusal(attempted.outcome)
    ? refused(attempted.outcome, attempted.fields)
    : goToClub(attempted, success);
}
