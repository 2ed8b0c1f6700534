import { accepted, drive, enrol, enrolGuest, seatAll } from "@/harness/drive";
import { privateLink } from "@/lib/accounts/guests";
import { nameSchema } from "@/lib/accounts/names";
import { type Viewer } from "@/lib/accounts/sessions";
import { type Context, newId } from "@/lib/base/context";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { DAY, MINUTE } from "@/lib/base/time";
import type { Game } from "@/lib/core/game/game";
import { play } from "@/lib/core/game/play";
import { readDice } from "@/lib/core/rules/dice";
import { changeGame } from "@/lib/play/change";
import { createTable } from "@/lib/play/one-device";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { enrolAll } from "./stage";

/** Paths. */
export type HeavyData = Readonly<Record<"solo" | "eightSeats" | "pad" | "guestLink", string>>;

/** Spreads work over the past, so that it stays within the hourly limits. */
async function oneAMinute(
  context: Context,
  times: number,
  work: (then: Context) => Promise<unknown>,
): Promise<void> {
  for (let count = 0; count < times; count++)
    await work({ ...context, now: () => context.now() - (times - count) * MINUTE });
}

export async function addIdleGuests(context: Context, count: number): Promise<void> {
  for (let made = 0; made < count; made++)
    await context.store.users.create(
      { id: newId(context), name: "Idle", isGuest: true, createdAt: context.now() - 2 * DAY },
      [],
    );
}

async function busyGuest(context: Context): Promise<string> {
  const guest = await enrolGuest(context);
  await oneAMinute(context, 200, async (then) =>
    drive(then, await seatAll(then, [guest]), [guest], () => "beginner"),
  );
  return accepted(await privateLink(context, guest));
}

async function longPad(context: Context, keeper: Viewer): Promise<string> {
  const names = ["Gran", "Tim"].map((name) => nameSchema.parse(name));
  const { gameId } = accepted(
    await createTable(context, keeper, { dice: "real", rules: "classic", hints: false, names }),
  );
  const entry = { type: "enter", seat: 0, dice: readDice("12346") } as const;
  await changeGame(context, keeper.id, gameId, (game) => {
    let pad: Outcome<Game> = game;
    for (let count = 0; count < 2000 && !isRefusal(pad); count++) pad = play(pad, entry);
    return pad;
  });
  return gameId;
}

/** Busy has 1,000 running games, Leaver 100 against seven Champions, and a guest 200 finished ones. */
export async function stageHeavyData(context: Context): Promise<HeavyData> {
  const [busy, leaver] = [await enrol(context, "Busy"), await enrol(context, "Leaver")];
  await oneAMinute(context, 1000, (then) => seatAll(then, [busy], { bots: 1, starter: "me" }));
  await oneAMinute(context, 100, (then) =>
    seatAll(then, [leaver], { bots: 7, level: "champion", starter: "me" }),
  );
  const eight = await enrolAll(context, ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"]);
  const eightSeats = await seatAll(context, eight, { rules: "yatzy" });
  await drive(context, eightSeats, eight, () => "steady");
  const data = {
    solo: `/games/${await seatAll(context, [busy])}`,
    eightSeats: `/games/${eightSeats}`,
    pad: `/games/${await longPad(context, busy)}`,
    guestLink: await busyGuest(context),
  };
  await runDueJobs(context);
  return data;
}
