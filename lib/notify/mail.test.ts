import { expect, onTestFinished, test } from "vitest";
import { foundClub } from "@/harness/demo-club";
import { linkIn, startMailServer } from "@/harness/services/mail-server";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { changeEmail } from "@/lib/accounts/mail-address";
import { job } from "@/lib/base/job";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { askAtDoor } from "@/lib/door/ask";
import { nudge, resign, setMuted } from "@/lib/play/seat";
import { markOf } from "@/lib/play/seat-ref";
import { runDueJobs } from "@/lib/workflows/run-jobs";
import { unsubscribe } from "./mail-unsubscribe";

async function bobsTurn() {
  const world = await createMailWorld();
  const id = await world.game([world.ann, world.bob]);
  await world.turn(id, world.ann);
  return { ...world, id };
}

test("a request at a club's door reaches its owner by mail, with the way there", async () => {
  const { context, mail, guest, after, bob } = await createMailWorld();
  const gran = await guest("Gran");
  const clubId = await foundClub(context, [bob, gran]);
  accepted(
    await askAtDoor(
      context,
      await guest(),
      { clubId },
      { claim: markOf(clubId, gran.id), phrase: "" },
      ADDRESS,
    ),
  );
  await after(MINUTE);
  expect(mail.inbox).toMatchObject([
    {
      subject: "Someone is at the door",
      text: expect.stringContaining(`https://dice.example.org/clubs/${clubId}`),
    },
  ]);
});

test("a turn alert has the link, what just happened, and one-click unsubscribe; a name stays text", async () => {
  const { context, mail, after, turn, ann, bob, id } = await bobsTurn();
  await after(59 * SECOND);
  expect(mail.inbox).toEqual([]);
  await after(SECOND);

  const [message] = mail.inbox;
  expect(message).toMatchObject({
    subject: "Your turn in your game with Zoë <b>&",
    to: { text: "bob@example.org" },
  });
  expect(message.html).toContain("Zoë &lt;b&gt;&amp; scored");
  expect(message.html).not.toContain("<b>");
  expect(message.html).toMatch(new RegExp(`href="https://dice.example.org/games/${id}"[^>]*>Open the game<`));
  expect(message.text).toMatch(
    new RegExp(`Zoë <b>& scored \\d+ in .+\nhttps://dice.example.org/games/${id}\n`),
  );
  const token = linkIn(message, "unsubscribe").split("/").at(-1)!;
  expect(message.headerLines.map(({ line }) => line.replace(/\s+/g, " "))).toEqual(
    expect.arrayContaining([
      `List-Unsubscribe: <https://dice.example.org/api/unsubscribe/${token}>`,
      "List-Unsubscribe-Post: List-Unsubscribe=One-Click",
    ]),
  );

  expect(await unsubscribe(context, token.replace(bob.id, ann.id))).toEqual({ refused: "bad-link" });
  accepted(await unsubscribe(context, token));
  for (const player of [bob, ann]) await turn(id, player);
  await after(HOUR);
  expect(mail.inbox).toHaveLength(1);
});

test("several waiting games become one message, without the one where the player has moved or that is muted", async () => {
  const { context, mail, after, game, turn, move, ann, bob, id } = await bobsTurn();
  await after(30 * SECOND);
  const [second, moved, muted] = [await game([ann, bob]), await game([ann, bob]), await game([ann, bob])];
  for (const other of [second, moved, muted]) await turn(other, ann);
  await move(moved, bob);
  await setMuted(context, bob, muted, { muted: true });
  await after(30 * SECOND);
  await after(HOUR);
  expect(mail.inbox.map(({ subject, text }) => [subject, text!.match(/(?<=games\/)\w+/g)])).toEqual([
    ["News from 2 of your games", [id, second]],
  ]);
});

test("a player who moves before the alert goes out gets none", async () => {
  const { mail, after, turn, bob, id } = await bobsTurn();
  await after(30 * SECOND);
  await turn(id, bob);
  await after(HOUR);
  expect(mail.attempts).toBe(0);
});

test("an invitation, a nudge, a deadline 80% gone and the result each send an alert", async () => {
  const { context, mail, after, game, turn, ann, bob } = await createMailWorld();
  await game([ann], { players: 2, invitees: ["bob"] });
  await after(HOUR);
  const id = await game([ann, bob], { deadlineDays: 1 });
  await turn(id, ann);
  await after(HOUR);
  accepted(await nudge(context, ann, id));
  await after(18 * HOUR);
  await after(12 * MINUTE);
  await after(MINUTE);
  accepted(await resign(context, ann, id));
  await after(HOUR);
  expect(mail.inbox.map(({ subject }) => subject!.replace("Zoë <b>&", "Zoë"))).toEqual([
    "Zoë invites you to a game",
    "Your turn in your game with Zoë",
    "A nudge: it is your turn in your game with Zoë",
    "5 hours left for your turn in your game with Zoë",
    "Game over: your game with Zoë",
  ]);
});

test("a 4xx is tried again with back-off, and a bare 550 is not", async () => {
  const { mail, after, turn, ann, bob, id } = await bobsTurn();
  mail.answer = 451;
  for (const wait of [MINUTE, 10 * SECOND, 10 * SECOND]) await after(wait);
  expect(mail.attempts).toBe(2);
  mail.answer = 250;
  await after(10 * SECOND);
  expect(mail.inbox).toHaveLength(1);

  mail.answer = 550;
  for (const player of [bob, ann]) await turn(id, player);
  for (const wait of [MINUTE, HOUR, DAY]) await after(wait);
  expect(mail.attempts).toBe(4);
});

test("moves go on while the mail server is dead, and what is due goes out when it is back", async () => {
  const { mail, after, turn, ann, bob, id } = await bobsTurn();
  await mail.close();
  await after(MINUTE);
  for (const player of [bob, ann]) await turn(id, player);
  await after(DAY);
  const back = await startMailServer(Number(new URL(mail.url).port));
  onTestFinished(back.close);
  await after(15 * MINUTE);
  expect(back.inbox).toHaveLength(1);
});

test("two processes ticking at once run each job once", async () => {
  const { context, otherProcess, clock, mail } = await bobsTurn();
  const processes = [context, await otherProcess()];
  clock.now += HOUR;
  await Promise.all([...processes, ...processes].map((process) => runDueJobs(process)));
  expect(mail.attempts).toBe(1);
});

test("a new address gets nothing but its confirmation until it is confirmed", async () => {
  const { context, mail, after, bob } = await bobsTurn();
  expect(
    await changeEmail(context, bob, { email: "new@example.org", password: "a guess" }, ADDRESS),
  ).toMatchObject({ refused: "wrong-password" });
  accepted(await changeEmail(context, bob, { email: "new@example.org", password: PASSWORD }, ADDRESS));
  await after(HOUR);
  expect(mail.inbox.filter(({ to }) => to.text === "new@example.org")).toMatchObject([
    { subject: "Confirm your address for Mini Dice" },
  ]);
});

test("without a mail server no address is taken", async () => {
  const { context, user } = await createWorld();
  const ann = await user("Ann", { email: "ann@example.org" });
  expect(await changeEmail(context, ann, { email: "ann@example.org", password: PASSWORD }, ADDRESS)).toEqual({
    refused: "no-mail",
  });
  expect((await context.store.users.byId(ann.id))?.email).toBeNull();
});

test.each([
  ["answer", "554 5.7.1 <bob@example.org>: Relay access denied", 1],
  ["answer", "550 5.4.5 Daily user sending quota exceeded", 1],
  ["answer", "550 relay not permitted", 1],
  ["answer", "530 5.7.0 Authentication required", 1],
  ["answer", "553 5.1.8 Domain of sender does not exist", 1],
  ["answer", "550 5.1.0 Sender address rejected", 1],
  ["answer", "552 5.2.2 Mailbox full", 1],
  ["answer", "450 4.1.1 Unverified address", 1],
  ["answerToMessage", "554 Message rejected: address is not verified", 1],
  ["answerToMessage", "550 5.7.1 Looks like spam", 1],
  ["answer", "550 5.1.1 <bob@example.org>: User unknown in relay recipient table", 0],
  ["answer", "550 5.2.1 Account disabled", 0],
  ["answer", "556 5.1.10 Null MX", 0],
  ["answer", "550 <relay@example.org> no such user", 0],
  ["answerToMessage", "550 5.1.1 No such user", 0],
] as const)("after the %s %s, mails that arrive once it is mended: %i", async (stage, reply, arrived) => {
  const { mail, after } = await bobsTurn();
  mail[stage] = reply;
  await after(MINUTE);
  mail[stage] = 250;
  await after(HOUR);
  expect(mail.inbox).toHaveLength(arrived);
});

test("mail outlasts a fault of a long weekend, of which the operator is told without the address", async () => {
  const { context, mail, clock, after } = await bobsTurn();
  await after(0);
  mail.answer = "554 5.7.1 <bob@example.org>: Relay access denied";
  await after(MINUTE);
  expect(await context.store.jobs.failing()).toMatchObject([
    {
      kind: "mail-alert",
      lastError:
        "Mail was not sent (EENVELOPE RCPT TO: Can't send mail - all recipients were rejected: 554 5.7.1 … Relay access denied). Check that the login in SMTP_URL may send as MAIL_FROM, and has quota left.",
    },
  ]);
  await mail.close();
  for (const end = clock.now + 4 * DAY; clock.now < end; clock.now += 15 * MINUTE)
    await runDueJobs(context, ["mail-alert"]);
  const back = await startMailServer(Number(new URL(mail.url).port));
  onTestFinished(back.close);
  await after(0);
  expect(back.inbox).toHaveLength(1);
});

test("a reset mail leads on to where the player was going, and is dropped after an hour", async () => {
  const { context, clock, mail, after } = await createMailWorld();
  const ask = (ago: number, next: string) =>
    context.store.jobs.add([job("reset-mail", { account: "Bob", at: clock.now - ago, next }, clock.now)]);
  await ask(59 * MINUTE, "/games/abc?a=1&b=2");
  await ask(HOUR, "/late");
  await after(0);
  expect(mail.inbox.map((message) => new URL(linkIn(message, "reset-password")).search)).toEqual([
    "?next=%2Fgames%2Fabc%3Fa%3D1%26b%3D2",
  ]);
});
