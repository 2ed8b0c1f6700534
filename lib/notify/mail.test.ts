import { expect, onTestFinished, test } from "vitest";
import { linkIn, startMailServer } from "@/harness/services/mail-server";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS, createWorld, PASSWORD } from "@/harness/unit/world";
import { changeEmail } from "@/lib/accounts/mail-address";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { nudge, resign, setMuted } from "@/lib/play/seat";
import { tick } from "@/lib/workflows/tick";
import { unsubscribe } from "./unsubscribe";

async function bobsTurn() {
  const world = await createMailWorld();
  const id = await world.game([world.ann, world.bob]);
  await world.turn(id, world.ann);
  return { ...world, id };
}

test("a turn alert has the link, what just happened, and one-click unsubscribe; a name stays text", async () => {
  const { context, mail, after, turn, ann, bob, id } = await bobsTurn();
  await after(59 * SECOND);
  expect(mail.inbox).toEqual([]);
  await after(SECOND);

  const [message] = mail.inbox;
  expect(message).toMatchObject({
    subject: "Your turn in your game with Zoë <b>&",
    to: { text: "bob@example.org" },
    html: false,
  });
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

test("a 4xx is tried again with back-off, and a 5xx is not", async () => {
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
  await Promise.all([...processes, ...processes].map((process) => tick(process)));
  expect(mail.attempts).toBe(1);
});

test("a new address gets nothing but its confirmation until it is confirmed", async () => {
  const { context, mail, after, bob } = await bobsTurn();
  expect(
    await changeEmail(context, bob, { email: "new@example.org", password: "a guess" }, ADDRESS),
  ).toMatchObject({ refused: "wrong-password" });
  accepted(await changeEmail(context, bob, { email: "new@example.org", password: PASSWORD }, ADDRESS));
  await after(HOUR);
  expect(mail.inbox).toMatchObject([
    { subject: "Confirm your address for Mini Dice", to: { text: "new@example.org" } },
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
