import fc from "fast-check";
import { expect, test } from "vitest";
import { foundClub } from "@/harness/demo-club";
import { BODY_BYTES, junk, overLong } from "@/harness/unit/junk";
import { createWorld } from "@/harness/unit/world";
import { findOwnAccount, findUser } from "@/lib/accounts/find";
import { passOfPrivateLink } from "@/lib/accounts/guests";
import { linkOwner } from "@/lib/accounts/links";
import { confirmEmail } from "@/lib/accounts/mail-address";
import { findSubject } from "@/lib/moderation/sanctions";
import { isRefusal } from "@/lib/base/refusals";
import { clubOf } from "@/lib/clubs/access";
import { removeMember } from "@/lib/clubs/membership";
import { unsubscribe } from "@/lib/notify/mail-unsubscribe";
import { gameVersion } from "@/lib/game-views/change-feed";
import { invite } from "@/lib/play/invitations";
import { guestOfSeatLink } from "@/lib/play/readmit";
import { gameRecord } from "@/lib/game-views/record";
import { reportables } from "@/lib/moderation/reports";

test("a name, id or token that is junk finds nothing, and upsets no database", async () => {
  const { context, user, game } = await createWorld();
  const owner = await user("Rumpelstiltskin");
  const [gameId, clubId] = [await game([owner], { players: 2 }), await foundClub(context, [owner])];
  const check = async (text: string) => {
    const outcomes = [
      await findUser(context, text),
      await findOwnAccount(context, text),
      await findSubject(context, text),
      await linkOwner(context, text, "reset"),
      await confirmEmail(context, text),
      await passOfPrivateLink(context, text),
      await guestOfSeatLink(context, text, text),
      await unsubscribe(context, text),
      await gameRecord(context, owner, text),
      await gameVersion(context, text),
      await clubOf(context, owner, text),
      await removeMember(context, owner, clubId, { player: text }),
      await invite(context, owner, gameId, { invitees: [text] }),
      await reportables(context, owner, { player: text }),
    ];
    expect(outcomes.filter((outcome) => outcome && !isRefusal(outcome))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(junk("0123456789abcdefghjk", `${owner.id}-00`), check), {
    examples: [["a\0"], ["\ud800"]],
  });
  for (const text of overLong(BODY_BYTES)) await check(text);
});
