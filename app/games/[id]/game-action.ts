import { attemptAsViewer, fieldsOf, noticeOf, stay } from "@/app/_web/act";
import { gamePath } from "@/app/_web/paths";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/context";
import type { Fields } from "@/lib/input";
import type { Outcome } from "@/lib/refusals";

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
export async function actOnGame<T>(form: FormData, useCase: GameUseCase<T>, success?: string): Promise<void> {
  const { outcome, path } = await attemptOnGame(form, useCase);
  await stay(path, noticeOf(outcome, success));
}
