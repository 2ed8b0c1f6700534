import { expect, onTestFinished, test } from "vitest";
import { beginLeague } from "@/harness/demo-club";
import { fillPad } from "@/harness/demo-family";
import { startChatService } from "@/harness/services/chat-service";
import { createFamily } from "@/harness/unit/family";
import { accepted } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import type { Viewer } from "@/lib/accounts/sessions";
import type { ChatService } from "@/lib/base/chat-address";
import { DAY, HOUR, MINUTE, SECOND } from "@/lib/base/time";
import { CHAT_TOPICS, removeChat, saveChat, viewChat } from "@/lib/clubs/chat";
import { leaveLeague, openLeague } from "@/lib/clubs/leagues";
import { joinClub } from "@/lib/clubs/membership";
import { noticesOf } from "@/lib/clubs/news";
import { dayAt } from "@/lib/core/game/day";
import { readDice } from "@/lib/core/rules/dice";
import { writeOnPad } from "@/lib/play/turn";
import { testChat } from "./chat-posts";

async function withChat(service: ChatService = "slack", command = {}) {
  const chat = await startChatService();
  onTestFinished(chat.close);
  const world = await createFamily({ WEBHOOK_HOSTS: chat.origin, PUBLIC_URL: "https://dice.example.org" });
  const { context, ann, clubId } = world;
  accepted(
    await saveChat(context, ann, clubId, {
      address: chat.addressOf(service),
      topics: CHAT_TOPICS,
      ...command,
    }),
  );
  const playDay = async (player: Viewer, total: number) => {
    const [userId, day, gameId] = [player.id, dayAt(context.now()), await world.game([player])];
    await world.database.orm.insert(world.database.tables.dailyTries).values({ userId, day, gameId, total });
  };
  return { ...world, chat, playDay, posts: () => chat.received.splice(0).map(({ text }) => text) };
}

test.each(["slack", "discord", "teams"] as const)(
  "a result is posted to %s once, with names as text",
  async (service) => {
    const { context, guest, after, ann, clubId, won, posts } = await withChat(service);
    const loud = await guest("@everyone");
    accepted(await joinClub(context, loud, clubId, {}));
    const gameId = await won(loud, ann);
    await after(MINUTE);
    expect(posts()).toEqual([
      `The Kitchen Table: a game has ended\n1. @everyone 0\nAnn (out)\nhttps://dice.example.org/games/${gameId}`,
    ]);
  },
);

test("a day's standings are posted when it has closed, day after day, and not for a day that nobody played", async () => {
  const { after, ann, bob, playDay, posts } = await withChat();
  await playDay(ann, 180);
  await playDay(bob, 231);
  await after(12 * HOUR + 59 * MINUTE);
  expect(posts()).toEqual([]);
  await after(MINUTE);
  expect(posts()).toEqual([
    "The Kitchen Table: daily game 371\n1. Bob 231\n2. Ann 180\nhttps://dice.example.org/daily",
  ]);
  await after(DAY);
  await playDay(ann, 200);
  await after(DAY);
  expect(posts()).toEqual(["The Kitchen Table: daily game 373\n1. Ann 200\nhttps://dice.example.org/daily"]);
});

test("a private member is left out of posts, with the link that would name them, and of the table to copy", async () => {
  const { context, user, after, ann, clubId, won, playDay, posts, view } = await withChat();
  const eve = await user("Eve");
  accepted(await joinClub(context, eve, clubId, {}));
  await savePreferences(context, eve, { isPrivate: true });
  await playDay(eve, 300);
  await won(ann, eve);
  expect(await view(eve)).toMatchObject({ today: { rows: [{ total: 300 }] }, todayForAll: [] });
  await after(DAY);
  expect(posts()).toEqual(["The Kitchen Table: a game has ended\n1. Ann 0"]);
});

test("a league's news is posted in the chat's language, and a kind that is turned off is not", async () => {
  const { context, after, ann, bob, cy, clubId, won, posts } = await withChat("slack", {
    topics: ["league"],
    language: "en",
  });
  const titles = async () => {
    await after(1);
    return posts().map((text) => text.split("\n")[0]);
  };
  await won(ann, bob);
  accepted(await openLeague(context, ann, clubId, { rules: "mini-dice", deadlineDays: 3, ownerPlays: true }));
  expect(await titles()).toEqual(["The Kitchen Table: league 1 is open for sign-ups"]);
  await beginLeague(context, clubId, [ann, bob, cy]);
  expect(await titles()).toEqual(["The Kitchen Table: league 1 has begun, with 3 players and 3 rounds"]);
  accepted(await saveChat(context, ann, clubId, { address: "", topics: ["league"], language: "de" }));
  for (const loser of [bob, cy]) accepted(await leaveLeague(context, loser, clubId, { league: 1 }));
  expect(await titles()).toEqual([expect.stringContaining("Liga 1")]);
});

test("a pad's result waits a minute, and a later correction is posted as one", async () => {
  const { context, after, load, ann, bob, wonOnPad, posts } = await withChat();
  const gameId = await wonOnPad(ann, bob);
  await after(59 * SECOND);
  expect(posts()).toEqual([]);
  await after(SECOND);
  accepted(
    await writeOnPad(context, ann, gameId, { type: "undo", moveCount: (await load(gameId)).log.length }),
  );
  await fillPad(context, gameId, () => readDice("12345"));
  await after(MINUTE);
  expect(posts().map((text) => text.split("\n")[0])).toEqual([
    "The Kitchen Table: a game has ended",
    "The Kitchen Table: a corrected result",
  ]);
});

test("a post waits out a rate limit and a server's error", async () => {
  const { after, chat, ann, bob, won, posts } = await withChat("discord");
  chat.replyNext("discord", "rate-limit", "server-error");
  await won(ann, bob);
  await after(30 * SECOND);
  expect(posts()).toEqual([]);
  await after(10 * SECOND);
  expect(posts()).toHaveLength(1);
});

test("an address that is gone is turned off, and the owner is told", async () => {
  const { context, after, chat, ann, bob, clubId, won } = await withChat("teams");
  chat.replyNext("teams", "deleted");
  for (let count = 0; count < 2; count++) await won(ann, bob).then(() => after(1));
  expect(chat.requests).toHaveLength(1);
  expect([await viewChat(context, ann, clubId), await noticesOf(context, ann.id)]).toMatchObject([
    { isGone: true },
    [{ kind: "chat-gone" }],
  ]);
});

test("only the owner sets, sees, tests and removes the address, and only one on a listed host", async () => {
  const { context, chat, ann, bob, clubId } = await withChat();
  for (const act of [saveChat, testChat, removeChat])
    expect(await act(context, bob, clubId, { address: chat.addressOf("slack"), topics: [] })).toEqual({
      refused: "owner-only",
    });
  expect(await viewChat(context, bob, clubId)).toBeUndefined();
  expect(
    await saveChat(context, ann, clubId, { address: "https://chat.example.org/hook", topics: [] }),
  ).toMatchObject({ refused: "webhook-unknown" });
  chat.replyNext("slack", "server-error", "prohibited");
  const outcomes = [];
  for (let count = 0; count < 3; count++) outcomes.push(await testChat(context, ann, clubId));
  expect(outcomes).toEqual([{ refused: "webhook-down" }, { refused: "webhook-rejected" }, null]);
});
