import { createECDH } from "node:crypto";
import { savePreferences } from "@/lib/accounts/account";
import { admitGuest, privateLink } from "@/lib/accounts/guests";
import { saveLanguage } from "@/lib/accounts/language";
import { findSubject, renameUser, setSanction } from "@/lib/moderation/sanctions";
import { nameSchema } from "@/lib/accounts/names";
import { type Viewer, viewerOf } from "@/lib/accounts/sessions";
import { signInWithPass } from "@/lib/accounts/sign-in";
import { dateIn } from "@/lib/base/calendar";
import type { Context } from "@/lib/base/context";
import { DAY } from "@/lib/base/time";
import { dayAt } from "@/lib/core/game/day";
import { readDice } from "@/lib/core/rules/dice";
import { ruleSetOf } from "@/lib/core/rules/rule-sets";
import { playToday, practise } from "@/lib/daily/play";
import { subscribe } from "@/lib/notify/push-subscriptions";
import { setBlocked } from "@/lib/moderation/blocks";
import { createAndRemember, type NewGameCommand, PLAIN_GAME } from "@/lib/play/create";
import { goAway } from "@/lib/play/holidays";
import { cancelGame, joinGame } from "@/lib/play/lobby";
import { report, reportables } from "@/lib/moderation/reports";
import { createTable } from "@/lib/play/one-device";
import { resign } from "@/lib/play/seat";
import { readTalk, say } from "@/lib/talk/talk";
import { makeMove, writeOnPad } from "@/lib/play/turn";
import { removeAccount } from "@/lib/workflows/remove-account";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { beginLeague, foundClub, playRound } from "../demo-club";
import { accepted, drive, enrol, seatAll } from "../drive";
import { storeEvenings, storeOwner, storeRivalsAndPractice } from "./more-kinds";
import type { Stored } from "./stored";

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("Something that was just stored is missing");
  return value;
}

/** Stores one of everything, through the use cases. Ann, Zoë and 山田 can finish every game that is under way. */
export async function storeEveryKind(context: Context): Promise<Stored> {
  const earlier = { ...context, now: () => context.now() - 3 * DAY };
  const [ann, zoe, yamada] = [
    await enrol(earlier, "Ann", { timeZone: "Europe/Stockholm" }),
    await enrol(earlier, "Zoë"),
    await enrol(earlier, "山田"),
  ];
  const [asa, leaver, rude] = [
    await enrol(earlier, "Åsa"),
    await enrol(earlier, "Leaver"),
    await enrol(earlier, "Rude"),
  ];
  const pass = accepted(
    await admitGuest(earlier, { name: nameSchema.parse("Gran"), timeZone: "UTC" }, "guest"),
  );
  const guest = found(await viewerOf(earlier, accepted(await signInWithPass(earlier, pass)).sessionId));
  accepted(await privateLink(context, guest));

  /** To the end, or until the first seat has just rolled in its last round. */
  async function played(
    at: Context,
    id: string,
    players: readonly Viewer[],
    far: "over" | "nearly",
  ): Promise<string> {
    await drive(
      at,
      id,
      players,
      () => "steady",
      ({ rules, seats: [first] }) =>
        far === "nearly" && first?.turns.length === rules.categories.length - 1 && first.rolls.length > 0,
    );
    return id;
  }
  const game = async (
    far: "over" | "nearly",
    players: Viewer[],
    choices: Partial<NewGameCommand> = {},
  ): Promise<string> =>
    played(earlier, await seatAll(earlier, players, { starter: "me", ...choices }), players, far);

  const today = async (at: Context, player: Viewer): Promise<string> =>
    accepted(await playToday(at, player)).gameId;
  const open = accepted(await createAndRemember(context, ann, { ...PLAIN_GAME, players: "open" })).gameId;
  accepted(await joinGame(context, zoe, open, { phrase: "Glück 🍀" }));
  const games = {
    finished: await game("over", [ann, zoe, leaver], { rules: "classic", starter: "lot" }),
    solo: await game("over", [ann], { rules: "yatzy", hints: true }),
    guest: await game("over", [ann, guest]),
    resigned: await game("nearly", [ann, rude]),
    missed: await game("nearly", [ann, zoe], { deadlineDays: 1 }),
    "mid-turn": await game("nearly", [ann, zoe]),
    "own-pace": await game("nearly", [ann, yamada], { pace: "own-pace" }),
    bots: await game("nearly", [ann], { rules: "classic", bots: 2, level: "perfect" }),
    lobby: await seatAll(context, [ann], { players: 2 }),
    invitation: await seatAll(context, [ann], { players: 2, invitees: ["Zoë"] }),
    cancelled: await seatAll(context, [ann], { players: 2 }),
    open: await played(context, open, [ann, zoe], "nearly"),
    shared: await atOneDevice(context, ann, "app", 12),
    pad: await atOneDevice(context, ann, "real", 13),
    "pad-under-way": await atOneDevice(context, ann, "real", 12),
    "daily-finished": await played(earlier, await today(earlier, ann), [ann], "over"),
    "daily-under-way": await played(context, await today(context, ann), [ann], "nearly"),
    practice: await played(
      context,
      accepted(await practise(context, ann, { day: dayAt(earlier.now()) })).gameId,
      [ann],
      "nearly",
    ),
  };
  await played(earlier, await today(earlier, guest), [guest], "over");
  accepted(await cancelGame(context, ann, games.cancelled));
  accepted(await say(context, zoe, games["mid-turn"], { text: "Still here?" }));
  await readTalk(context, ann, games["mid-turn"]);

  accepted(await say(context, rude, games.resigned, { text: "These dice are rigged" }));
  accepted(await resign(context, rude, games.resigned));
  const place = { game: games.resigned };
  const ids = accepted(await reportables(context, ann, place)).map(({ id }) => id);
  accepted(await report(context, ann, { place, ids }, "Ann"));
  accepted(
    await renameUser(context, found(await findSubject(context, rude.id)), nameSchema.parse("Renamed")),
  );
  for (const measure of ["silencedAt", "suspendedAt"] as const)
    await setSanction(context, found(await findSubject(context, rude.id)), measure, true);
  accepted(await setBlocked(context, ann, { player: "Renamed", isBlocked: true }));
  await removeAccount(context, leaver.id);

  await savePreferences(context, asa, { isPrivate: true, colour: 1, confirmsScores: true });
  await saveLanguage(context, asa, { language: "sv", languageIsChosen: true });
  await context.store.identities.link(asa.id, { issuer: "https://id.example.org", subject: "asa" });
  // She is in no game, so nothing is ever sent there.
  accepted(
    await subscribe(context, asa, {
      endpoint: "https://fcm.googleapis.com/fcm/send/nobody",
      p256dh: createECDH("prime256v1").generateKeys("base64url"),
      auth: context.randomBytes(16).toString("base64url"),
    }),
  );

  const members = [ann, zoe, yamada];
  const clubId = await foundClub(context, members);
  await beginLeague(context, clubId, members);
  for (let round = 0; round < 2; round++) await playRound(context, clubId, members);
  const lastRound = (await context.store.leagues.ofClub(clubId))?.rounds.at(-1);
  const league = await played(
    context,
    found(lastRound?.flatMap(({ gameId }) => gameId ?? [])[0]),
    members,
    "nearly",
  );
  accepted(await goAway(context, asa, { until: dateIn("UTC", context.now() + 5 * DAY) }));
  const players = [ann, zoe, yamada] as const;
  const [evenings, alone, owner] = [
    await storeEvenings(context, players),
    await storeRivalsAndPractice(context, players),
    await storeOwner(context, players),
  ];
  await runDueJobs(context);

  return {
    games: { ...games, league, ...evenings.games, ...alone.games },
    pages: {
      ...evenings.pages,
      ...alone.pages,
      ...owner.pages,
      [`/clubs/${clubId}`]: ["The Kitchen Table", "Zoë", "山田"],
      [`/clubs/${clubId}/leagues/1`]: ["Ann", "Zoë", "山田"],
      [`/daily/${dayAt(earlier.now())}`]: ["Ann"],
      [`/games/${games.guest}`]: ["Gran"],
      [`/games/${games.pad}`]: ["Tim"],
      "/settings": ["Renamed", "Europe/Stockholm"],
    },
  };
}

/** Two people's game for so many rounds. A pad has a correction, typed dice and written points. */
async function atOneDevice(
  context: Context,
  host: Viewer,
  dice: "app" | "real",
  rounds: number,
): Promise<string> {
  const names = ["Mormor", "Tim"].map((name) => nameSchema.parse(name));
  const { gameId } = accepted(
    await createTable(context, host, { dice, names, rules: "mini-dice", hints: false }),
  );
  const seen = async (): Promise<{ moveCount: number }> => ({
    moveCount: found(await context.store.games.load(gameId)).log.length,
  });
  if (dice === "real") {
    accepted(
      await writeOnPad(context, host, gameId, {
        ...(await seen()),
        type: "write",
        category: "ones",
        points: 2,
      }),
    );
    accepted(await writeOnPad(context, host, gameId, { ...(await seen()), type: "undo" }));
  }
  for (const { id: category, points, example } of ruleSetOf("mini-dice").categories.slice(0, rounds))
    for (const isFirst of [true, false]) {
      if (dice === "app") accepted(await makeMove(context, host, gameId, { ...(await seen()), held: [] }));
      else if (isFirst)
        accepted(
          await writeOnPad(context, host, gameId, {
            ...(await seen()),
            type: "enter",
            dice: readDice("12346"),
          }),
        );
      else {
        accepted(
          await writeOnPad(context, host, gameId, {
            ...(await seen()),
            type: "write",
            category,
            points: points(example),
          }),
        );
        continue;
      }
      accepted(await makeMove(context, host, gameId, { ...(await seen()), category, isConfirmed: true }));
    }
  return gameId;
}
