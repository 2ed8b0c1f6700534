import { issueToken } from "@/lib/accounts/links";
import { nameSchema } from "@/lib/accounts/names";
import { type Viewer } from "@/lib/accounts/sessions";
import { backupJob } from "@/lib/backups/daily";
import type { Context } from "@/lib/base/context";
import { DAY } from "@/lib/base/time";
import { dayAt } from "@/lib/core/game/day";
import { DEFAULT_SWITCHES, rulesIdOf } from "@/lib/core/rules/rule-sets";
import { playToday } from "@/lib/daily/play";
import { askAtDoor } from "@/lib/door/ask";
import { report, reportables } from "@/lib/moderation/reports";
import { TERMINAL } from "@/lib/owner/operator";
import { sanctionPlayer } from "@/lib/owner/player-deeds";
import { setOwner } from "@/lib/owner/role";
import { saveTexts } from "@/lib/owner/server-texts";
import type { NewGameCommand } from "@/lib/play/create";
import { goAway } from "@/lib/play/holidays";
import { joinGame } from "@/lib/play/lobby";
import { createTable } from "@/lib/play/one-device";
import { seatLink } from "@/lib/play/readmit";
import { findRival } from "@/lib/play/rival";
import { markOf } from "@/lib/play/seat-ref";
import { writeOnPad } from "@/lib/play/turn";
import { say } from "@/lib/talk/talk";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { beginLeague, foundClub, playRound } from "./demo-club";
import { fillWithFamily } from "./demo-family";
import { accepted, drive, enrol, enrolGuest, seatAll } from "./drive";

export interface Tour {
  /** Paths, by a name for each. */
  readonly signedOut: Readonly<Record<string, string>>;
  /** As the first of the players. */
  readonly signedIn: Readonly<Record<string, string>>;
}

/** Stores what it takes to see every page in a telling state. All that the players type comes from their names. */
export async function layOutTour(
  context: Context,
  names: readonly [string, string, string, string],
): Promise<Tour> {
  const [ann, bob, cy] = [
    await enrol(context, names[0]),
    await enrol(context, names[1]),
    await enrol(context, names[2]),
  ];
  const all = [ann, bob, cy];
  const play = (id: string, players: Viewer[], stops?: Parameters<typeof drive>[4]): Promise<void> =>
    drive(context, id, players, () => "steady", stops);
  const inMidTurn = async (players: Viewer[], choices: Partial<NewGameCommand>): Promise<string> => {
    const id = await seatAll(context, players, { starter: "me", ...choices });
    await play(id, players, ({ seats }) => seats[0]?.turns.length === 3 && seats[0].rolls.length === 1);
    return id;
  };

  const club = await foundClub(context, all, names[3]);
  await beginLeague(context, club, all);
  for (let round = 0; round < all.length; round++) await playRound(context, club, all);
  const spare = await foundClub(context, [ann], names[3]);
  const finished = await seatAll(context, all, { players: 4, bots: 1 });
  await play(finished, all);
  const earlier = { ...context, now: () => context.now() - 2 * DAY };
  let ownDay = "";
  for (const [when, player] of [
    [earlier, bob],
    [context, bob],
    [context, ann],
  ] as const) {
    ownDay = accepted(await playToday(when, player)).gameId;
    await drive(when, ownDay, [player], () => "beginner");
  }

  const turn = await inMidTurn(all, { rules: "yatzy", deadlineDays: 3, hints: true });
  accepted(await say(context, bob, turn, { text: `${names[0]}!` }));
  const classic = await inMidTurn([ann], { rules: "classic", bots: 1 });
  const waiting = await inMidTurn([cy, ann], { deadlineDays: 7 });
  const lobby = await seatAll(context, [ann, bob], { players: 4 });
  await seatAll(context, [bob], { invitees: [ann.name] });
  const open = await seatAll(context, [ann], { players: "open" });
  const guest = await enrolGuest(context, names[3], open);
  accepted(await joinGame(context, guest, open, { phrase: "" }));
  const family = await fillWithFamily(
    context,
    [ann, guest, bob, await enrolGuest(context, names[2])],
    names[3],
    4,
  );
  const claim = markOf(family.clubId, guest.id);
  accepted(
    await askAtDoor(
      context,
      await enrolGuest(context),
      { clubId: family.clubId },
      { claim, phrase: "" },
      "tour",
    ),
  );
  const closed = await seatAll(context, [ann, guest], { starter: "me" });
  accepted(
    await askAtDoor(context, await enrolGuest(context, names[1]), { gameId: closed }, { phrase: "" }, "tour"),
  );
  const labels = names.slice(0, 2).map((name) => nameSchema.parse(name));
  const pad = accepted(
    await createTable(context, ann, { dice: "real", names: labels, rules: "mini-dice", hints: false }),
  ).gameId;
  accepted(
    await writeOnPad(context, ann, pad, { moveCount: 0, type: "write", category: "yahtzee", points: 50 }),
  );
  const house = await seatAll(context, [ann], {
    players: "open",
    rules: rulesIdOf({ ...DEFAULT_SWITCHES, extraBonus: 50, joker: "free" }),
  });
  accepted(
    await goAway(context, cy, { until: new Date(context.now() + 3 * DAY).toISOString().slice(0, 10) }),
  );
  await findRival(context, bob);
  const [paired = "", seeking = ""] = [await findRival(context, ann), await findRival(context, ann)].map(
    (found) => accepted(found).gameId,
  );
  accepted(await setOwner(context, ann.id, true));
  accepted(await saveTexts(context, TERMINAL, { imprint: names.join("\n"), privacy: names.join(" ") }));
  const ids = accepted(await reportables(context, cy, { game: turn }))
    .slice(1)
    .map(({ id }) => id);
  accepted(await report(context, cy, { place: { game: turn }, ids }, "tour"));
  accepted(
    await sanctionPlayer(context, TERMINAL, { userId: bob.id, sanction: "silencedAt", isInForce: true }),
  );
  await context.store.jobs.add([backupJob(context.now())]);
  await runDueJobs(context);

  return {
    signedOut: {
      welcome: "/",
      "sign-in": "/sign-in?notice=sign-in-needed",
      "sign-up": "/sign-up",
      forgot: "/forgot-password",
      rules: "/rules",
      table: "/table",
      "first-game": "/games/new",
      "me-stranger": "/me",
      invitation: `/games/${open}`,
      "your-seat": `/games/${open}?seat=mine`,
      watching: `/games/${turn}`,
      "daily-before": "/daily",
      "club-door": `/clubs/${family.clubId}`,
      namesake: `/clubs/${family.clubId}?namesake=${claim}`,
      "closed-table": `/games/${closed}`,
      "first-club": "/clubs/new",
      "house-invitation": `/games/${house}`,
      "to-screen": "/screen",
      screen: `/games/${turn}/screen`,
      reset: `/reset-password/${await issueToken(context, bob.id, "reset")}`,
      confirm: `/confirm-mail/${await issueToken(context, bob.id, "confirm")}`,
      continue: `/continue/${await issueToken(context, guest.id, "guest")}`,
      seat: accepted(await seatLink(context, ann, open, { seat: 1 })),
      unsubscribe: "/unsubscribe/0",
      "provider-lapsed": "/sign-in/finish",
      "no-peeking": `/games/${seeking}`,
      lesson: "/practice/tip-4?answer=hold02",
      imprint: "/imprint",
      privacy: "/privacy",
      "dead-claim": "/owner/claim/0",
      "no-game": "/games/0",
      "no-page": "/elsewhere",
      plain: "/players/%E0%A4%A",
    },
    signedIn: {
      home: "/",
      "new-game": "/games/new",
      lobby: `/games/${lobby}`,
      turn: `/games/${turn}`,
      classic: `/games/${classic}`,
      waiting: `/games/${waiting}`,
      open: `/games/${open}`,
      pad: `/games/${pad}`,
      "pad-sheet": `/games/${pad}?at=1&box=chance`,
      "pad-players": `/games/${pad}/players`,
      "known-names": "/table?dice=real",
      "screen-code": `/games/${pad}/screen/code`,
      "house-advisor": "/advisor?switch=house",
      cards: `/games/${turn}/cards`,
      resign: `/games/${turn}/resign`,
      cancel: `/games/${lobby}/confirm/cancel`,
      report: `/report?game=${turn}`,
      result: `/games/${finished}`,
      review: `/games/${finished}/review`,
      step: `/games/${finished}/review?move=1`,
      verify: `/games/${finished}/verify`,
      profile: `/players/${encodeURIComponent(ann.name)}`,
      me: "/me",
      "own-figures": "/me/figures",
      rival: `/players/${encodeURIComponent(bob.name)}`,
      leaderboard: "/leaderboard",
      advisor: "/advisor?rules=yatzy&dice=22345&rollsLeft=2&ones=3&opponent-twos=4",
      settings: "/settings",
      holiday: "/holiday",
      daily: "/daily",
      "daily-result": `/games/${ownDay}`,
      "past-day": `/daily/${dayAt(earlier.now())}`,
      clubs: "/clubs",
      "new-club": "/clubs/new",
      club: `/clubs/${club}`,
      family: `/clubs/${family.clubId}`,
      "club-result": `/games/${family.lastGameId}`,
      "club-talk": `/clubs/${family.clubId}/talk`,
      "club-pad": `/clubs/${family.clubId}/pad`,
      "club-chat": `/clubs/${club}/chat`,
      knock: `/games/${closed}`,
      manage: `/clubs/${club}/manage`,
      "close-club": `/clubs/${club}/confirm/close`,
      "new-league": `/clubs/${spare}/leagues/new`,
      league: `/clubs/${club}/leagues/1`,
      seeking: `/games/${seeking}`,
      paired: `/games/${paired}`,
      practice: "/practice",
      habits: "/practice/habits",
      owner: "/owner",
      "owner-reports": "/owner/reports",
      "owner-players": "/owner/players",
      "owner-player": `/owner/players/${bob.id}`,
      "owner-backups": "/owner/backups",
      "owner-server": "/owner/server",
      "owner-log": "/owner/log",
    },
  };
}
