import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { accepted } from "@/harness/drive";
import { createMailWorld } from "@/harness/unit/mail-world";
import { CARD_OF_200, scriptedGame } from "@/harness/unit/scripted-game";
import { ADDRESS, createWorld } from "@/harness/unit/world";
import { savePreferences } from "@/lib/accounts/account";
import { requestReset } from "@/lib/accounts/reset";
import type { Viewer } from "@/lib/accounts/sessions";
import { cancelGame, joinGame } from "@/lib/play/lobby";
import { reviewGame } from "@/lib/game-views/review";
import { say } from "@/lib/talk/talk";
import { viewGame } from "@/lib/game-views/game-view";
import { exportAccount } from "./export-account";
import { removeAccount } from "./remove-account";

test("a private player's rating change and review show to nobody else", async () => {
  const world = await createWorld();
  const { context, users, after } = world;
  const [ann, bob] = await users("Ann", "Bob");
  const id = await scriptedGame(world, [ann, bob], [{ ...CARD_OF_200, yahtzee: "66666" }, CARD_OF_200]);
  await after(0);
  await savePreferences(context, ann, { isPrivate: true });
  const seenBy = async (viewer?: Viewer) => {
    const { seats, decider } = accepted(await reviewGame(context, viewer, id));
    return [
      (await viewGame(context, viewer, id))!.ratingChanges,
      seats.map(({ seat }) => seat.name),
      decider?.is,
    ];
  };
  expect(await seenBy(ann)).toEqual([[105, -105], ["Ann", "Bob"], "dice"]);
  for (const viewer of [bob, undefined])
    expect(await seenBy(viewer)).toEqual([[null, -105], ["Bob"], undefined]);
});

test("of all that I typed, deletion leaves only the phrase that a played game needs", async () => {
  const { context, database, mail, game, user, ann } = await createMailWorld();
  await mail.close();
  const cy = await user("Typed-name", { email: "typed-address@example.org" });
  await requestReset(context, { account: "TYPED-name" }, ADDRESS);
  const [played, cancelled, waiting] = [
    await game([ann], { players: 2 }),
    await game([ann], { players: 3 }),
    await game([ann], { players: 3 }),
  ];
  for (const [id, phrase] of [
    [played, "typed-needed"],
    [cancelled, "typed-spare"],
    [waiting, "typed-early"],
  ])
    await joinGame(context, cy, id, { phrase });
  await cancelGame(context, ann, cancelled);
  await removeAccount(context, cy.id);
  const rows = await Promise.all(
    Object.values(database.tables).map((table) => database.orm.select().from(table)),
  );
  expect(JSON.stringify(rows).match(/typed-\w+/gi)).toEqual(["typed-needed"]);
});

test("a cancelled game's table talk is for those who sat there", async () => {
  const { context, users, game } = await createWorld();
  const [ann, bob, cy] = await users("Ann", "Bob", "Cy");
  const id = await game([ann, bob], { players: 3 });
  await say(context, ann, id, { text: "Another time" });
  await cancelGame(context, ann, id);
  const talks = await Promise.all(
    [bob, cy, undefined].map(async (viewer) => (await viewGame(context, viewer, id))!.talk?.length),
  );
  expect(talks).toEqual([1, undefined, undefined]);
});

test("the download has these fields of an account, and no others", async () => {
  const { context, user } = await createWorld();
  const { account } = JSON.parse(await text(exportAccount(context, await user("Ann"))));
  expect(Object.keys(account).join(" ")).toBe(
    "name createdAt email emailConfirmed timeZone language isPrivate alertByMail alertByPush colour emoji confirmsScores blocked identities",
  );
});
