import { redirect } from "next/navigation";
import type { FormState } from "@/app/_ui/form";
import { attemptAsViewer, fieldsOf, noticeOf, refused, stay } from "@/app/_web/act";
import { gamePath, withQuery } from "@/app/_web/paths";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import type { Fields } from "@/app/_web/fields";
import type { Done } from "@/lib/play/change";
import { isRefusal, type Outcome } from "@/lib/base/refusals";

export type GameUseCase<T> = (
  context: Context,
  viewer: Viewer,
  gameId: string,
  fields: Fields,
) => Promise<Outcome<T>>;

export interface Attempted<T> {
  readonly outcome: Outcome<T>;
  readonly fields: Fields;
  readonly path: string;
}

/** Runs a use case on the game that the form names. */
export async function attemptOnGame<T>(form: FormData, useCase: GameUseCase<T>): Promise<Attempted<T>> {
  const fields = fieldsOf(form);
  const gameId = typeof fields.game === "string" && fields.game.length <= 40 ? fields.game : "";
  const path = gameId ? gamePath(gameId) : "/";
  return {
    fields,
    path,
    outcome: await attemptAsViewer(path, (context, viewer) => useCase(context, viewer, gameId, fields)),
  };
}

/** The whole of an action that has nothing to show but the game and, perhaps, a notice. */
export async function actOnGame<T>(
  form: FormData,
  useCase: GameUseCase<T>,
  success?: string,
  section?: string,
): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, useCase);
  // After a refusal the section may be gone, so that goes to the top.
  const near = isRefusal(outcome) ? undefined : section;
  await stay(path, { ...noticeOf(outcome, success), in: near }, near && `#${near}`);
}

/** The whole of an action that leads to another page: the game that it gives, or this one with the refusal. */
export async function goToGame(form: FormData, useCase: GameUseCase<Done>): Promise<never> {
  const { outcome, path } = await attemptOnGame(form, useCase);
  redirect(isRefusal(outcome) ? withQuery(path, noticeOf(outcome)) : gamePath(outcome.gameId));
}

/** The whole of an action with typed fields, which its form keeps if they are refused. */
export async function submitToGame<T>(
  form: FormData,
  useCase: GameUseCase<T>,
  anchor?: string,
): Promise<FormState> {
  const { outcome, fields, path } = await attemptOnGame(form, useCase);
  // A refusal about the game itself may mean that the form is gone, so it goes to the page instead.
  if (isRefusal(outcome) && outcome.fields) return refused(outcome, fields);
  await stay(path, noticeOf(outcome), isRefusal(outcome) ? "" : anchor);
  return {};
}
