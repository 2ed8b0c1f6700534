import { redirect } from "next/navigation";
import { z } from "zod";
import { attemptAsViewer, noticeOf, refused, stay } from "@/app/_web/act";
import { type Fields, fieldsOf } from "@/app/_web/fields";
import type { FormState } from "@/app/_web/form-state";
import { gamePath, withQuery } from "@/app/_web/paths";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import type { ChangedGame } from "@/lib/play/change";
import type { Confirmation } from "@/lib/words/words";

/** A redirect without an anchor keeps that of the form's page, and so would leave a drawer open over the notice. */
export const NOTICE_ANCHOR = "#main";

/** A form's schema, and the use case that takes what it gives. */
export type GameHandler<Command, T> = readonly [
  schema: z.ZodType<Command>,
  useCase: (context: Context, viewer: Viewer, gameId: string, command: Command) => Promise<Outcome<T>>,
];

export interface Attempted<T> {
  readonly outcome: Outcome<T>;
  readonly fields: Fields;
  readonly path: string;
}

/** Runs a use case on the game that the form names. */
export async function attemptOnGame<Command, T>(
  form: FormData,
  [schema, useCase]: GameHandler<Command, T>,
): Promise<Attempted<T>> {
  const fields = fieldsOf(form);
  const gameId = typeof fields.game === "string" && fields.game.length <= 40 ? fields.game : "";
  const path = gameId ? gamePath(gameId) : "/";
  return {
    fields,
    path,
    outcome: await attemptAsViewer(path, schema, fields, (context, viewer, command) =>
      useCase(context, viewer, gameId, command),
    ),
  };
}

/** The whole of an action that has nothing to show but the game and, perhaps, a notice. */
export async function actOnGame<Command, T>(
  form: FormData,
  handler: GameHandler<Command, T>,
  success?: Confirmation,
): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, handler);
  const flash = noticeOf(outcome, success);
  await stay(path, flash, flash.notice && NOTICE_ANCHOR);
}

/** The whole of an action that leads to another page: the game that it gives, or this one with the refusal. */
export async function goToGame<Command>(
  form: FormData,
  handler: GameHandler<Command, ChangedGame>,
): Promise<never> {
  const { outcome, path } = await attemptOnGame(form, handler);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : gamePath(outcome.gameId));
}

/** The whole of an action with typed fields, which its form keeps if they are refused. */
export async function submitToGame<Command, T>(
  form: FormData,
  handler: GameHandler<Command, T>,
  anchor?: string,
): Promise<FormState> {
  const { outcome, fields, path } = await attemptOnGame(form, handler);
  // A refusal about the game itself may mean that the form is gone, so it goes to the page instead.
  if (isRefusal(outcome) && outcome.fields) return refused(outcome, fields);
  await stay(path, noticeOf(outcome), isRefusal(outcome) ? NOTICE_ANCHOR : anchor);
  return {};
}
