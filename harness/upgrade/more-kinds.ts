// What every-kind.ts stores of clubs' evenings, of players who come alone, and of the server's owner.
import { nameSchema } from "@/lib/accounts/names";
import type { Viewer } from "@/lib/accounts/sessions";
import type { Context } from "@/lib/base/context";
import { HOUR } from "@/lib/base/time";
import { saveChat } from "@/lib/clubs/chat";
import { readDice } from "@/lib/core/rules/dice";
import { DEFAULT_SWITCHES, rulesIdOf } from "@/lib/core/rules/rule-sets";
import { positionsOf } from "@/lib/core/strategy/bots";
import { answerAtDoor } from "@/lib/door/answer";
import { askAtDoor } from "@/lib/door/ask";
import { knocksFor } from "@/lib/door/view";
import { screenCodeFor } from "@/lib/game-views/screen";
import { createTable } from "@/lib/play/one-device";
import { findRival, seatBotForRival } from "@/lib/play/rival";
import { makeMove, writeOnPad } from "@/lib/play/turn";
import { setOwner } from "@/lib/owner/role";
import { saveTexts } from "@/lib/owner/server-texts";
import { answerExercise, nextExercise } from "@/lib/practice/exercises";
import { allowMessages } from "@/lib/talk/talk";
import { foundClub } from "../demo-club";
import { fillPad, fillWithFamily } from "../demo-family";
import { accepted, drive, enrolGuest, seatAll } from "../drive";
import type { Stored } from "./stored";

export type Players = readonly [ann: Viewer, zoe: Viewer, yamada: Viewer];

export async function storeEvenings(context: Context, [ann, zoe, yamada]: Players): Promise<Stored> {
  const { clubId, lastGameId, runningGameId } = await fillWithFamily(
    context,
    [ann, zoe],
    "Sunday Evenings",
    3,
  );
  // Its club never plays, so nothing is ever sent there.
  const chat = { address: "https://hooks.slack.com/services/T0/B0/nobody", topics: ["results" as const] };
  accepted(await saveChat(context, yamada, await foundClub(context, [yamada], "Quiet"), chat));

  const late = await seatAll(context, [ann], { bots: 1, starter: "me" });
  await drive(
    context,
    late,
    [ann],
    () => "steady",
    ({ seats }) => seats[0]?.turns.length === 2,
  );
  accepted(await askAtDoor(context, zoe, { gameId: late }, { phrase: "" }, "Zoë"));
  for (const { id } of await knocksFor(context, ann.id))
    accepted(await answerAtDoor(context, ann, { requestId: id, isLetIn: true }));
  accepted(
    await askAtDoor(
      context,
      await enrolGuest(context, "Knocker"),
      { gameId: late },
      { phrase: "" },
      "Knocker",
    ),
  );
  accepted(await screenCodeFor(context, ann, late));

  const house = await seatAll(context, [ann], {
    rules: rulesIdOf({ ...DEFAULT_SWITCHES, extraBonus: 50, joker: "free" }),
  });
  accepted(await makeMove(context, ann, house, { moveCount: 0, held: [] }));
  return {
    games: {
      "club-finished": lastGameId,
      "club-under-way": runningGameId,
      late,
      house,
      corrected: await correctedPad(context, ann),
    },
    pages: { [`/clubs/${clubId}`]: ["Sunday Evenings", "Zoë"], [`/clubs/${clubId}/talk`]: ["🍀"] },
  };
}

/** With a joker and a correction. */
async function correctedPad(context: Context, keeper: Viewer): Promise<string> {
  const table = {
    dice: "real" as const,
    names: [nameSchema.parse("Mormor")],
    rules: "classic" as const,
    hints: false,
  };
  const { gameId } = accepted(await createTable(context, keeper, table));
  const entries = [
    { type: "write", category: "yahtzee", points: 50 },
    { type: "joker", category: "sixes", points: 30 },
    { type: "write", category: "ones", points: 2 },
    { type: "correct", seat: 0, category: "ones", points: 3 },
  ] as const;
  for (const [moveCount, entry] of entries.entries())
    accepted(await writeOnPad(context, keeper, gameId, { moveCount, ...entry }));
  await fillPad(context, gameId, () => readDice("12346"));
  return gameId;
}

export async function storeRivalsAndPractice(context: Context, [ann, zoe]: Players): Promise<Stored> {
  const find = async (player: Viewer): Promise<string> => accepted(await findRival(context, player)).gameId;
  await drive(context, await seatAll(context, [ann]), [ann], () => "beginner");
  const withBot = await find(ann);
  await seatBotForRival(context, { gameId: withBot });
  const [paired, waiting] = [await find(zoe).then(() => find(ann)), await find(ann)];
  // As from a form, which leaves a receipt.
  accepted(await allowMessages({ ...context, submission: "a form" }, ann, paired));
  await drive(
    context,
    waiting,
    [ann],
    () => "steady",
    ({ seats }) => seats[0]?.turns.length === 2,
  );
  const { id = "", own, position } = (await nextExercise(context, ann)) ?? {};
  if (!own || !position) throw new Error("Ann has made no mistake to practise");
  const answer = "keep" in own.played ? { held: positionsOf(own.played.keep, position.dice) } : own.played;
  accepted(await answerExercise(context, ann, { id, answer }));
  return {
    games: { "rival-bot": withBot, "rival-paired": paired, "rival-waiting": waiting },
    pages: { [`/practice/${id}`]: ["Practice"] },
  };
}

export async function storeOwner(context: Context, [ann]: Players): Promise<Stored> {
  accepted(await setOwner(context, ann.id, true));
  accepted(await saveTexts(context, { viewer: ann }, { name: "Ann’s Table", imprint: "Ann\nStockholm" }));
  // A server that has an owner makes no link, so this one is stored as a start without one would have.
  await context.store.owners.addLink({ hash: "unused", expiresAt: context.now() + HOUR });
  return { games: {}, pages: { "/imprint": ["Stockholm", "Ann’s Table"], "/owner/log": ["Made"] } };
}
