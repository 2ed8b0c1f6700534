import { viewAccount } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { clubRecords } from "@/lib/clubs/records";
import { recordOf } from "@/lib/game-views/record";

/** All that is stored about the viewer, as pieces of one JSON document, so that no number of games is too many. */
export async function* exportAccount(context: Context, viewer: Viewer): AsyncGenerator<string> {
  const { store } = context;
  const { pushOnThisDevice, hasPassword, ...account } = await viewAccount(context, viewer);
  const messages = (await store.talk.messagesBy(viewer.id)).map(({ gameId, text, at }) => ({
    gameId,
    text,
    at,
  }));
  const happenings = (await store.happenings.all(viewer.id)).map(({ gameId, kind, at }) => ({
    gameId,
    kind,
    at,
  }));
  const conduct = {
    silencedAt: viewer.silencedAt,
    formerNames: (await store.sanctions.retiredFrom(viewer.id)).map(({ name, at }) => ({ name, at })),
    // Not the reports about them, which would give away who made them.
    reports: (await store.reports.by(viewer.id)).map(({ message, gameId, clubId, text, at }) => ({
      kind: message === null ? "name" : "message",
      gameId,
      clubId: clubId ?? undefined,
      text,
      at,
    })),
  };
  const head = {
    format: 1,
    account,
    messages,
    happenings,
    holidays: viewer.holidays ?? [],
    conduct,
    owner: {
      isOwner: viewer.isOwner,
      deeds: (await store.owners.entriesBy(viewer.id)).map(({ deed, at }) => ({ deed, at })),
    },
    clubs: await clubRecords(context, viewer),
  };
  yield `${JSON.stringify(head).slice(0, -1)},"games":[`;

  let separator = "";
  for await (const id of inSteps(await store.lists.ids(viewer.id, "all"))) {
    const game = await store.games.load(id);
    if (!game) continue;
    const exercises = (await store.practice.ofGame(viewer.id, id)).map(
      ({ userId, gameId, memory, ...exercise }) => exercise,
    );
    yield `${separator}\n${JSON.stringify({ ...recordOf(game, viewer.id, context.now()), createdAt: game.createdAt, endedAt: game.endedAt, exercises })}`;
    separator = ",";
  }
  yield "\n]}\n";
}
