import { expect, test } from "vitest";
import { pseudoCatalogue } from "@/harness/catalogues";
import { beginLeague, foundClub } from "@/harness/demo-club";
import { enrol } from "@/harness/drive";
import { linkIn } from "@/harness/services/mail-server";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS } from "@/harness/unit/world";
import { saveLanguage } from "@/lib/accounts/language";
import { confirmEmail } from "@/lib/accounts/mail-address";
import { requestReset } from "@/lib/accounts/reset";
import { HOUR, MINUTE } from "@/lib/base/time";
import { nudge, resign } from "@/lib/play/seat";
import en from "@/messages/en.json";
import { notificationOf } from "./alert";

test("each player at one table is alerted in their own language", async () => {
  const { context, game, after, mail, ann, bob } = await createMailWorld();
  await saveLanguage(context, ann, { language: "ar", languageIsChosen: true });
  await saveLanguage(context, bob, { language: "de", languageIsChosen: false });
  const gameId = await game([bob, ann], { pace: "own-pace" });
  const alertOf = ({ id }) =>
    notificationOf(context, { event: "turn", userId: id, gameId, moveCount: 0, at: context.now() });
  expect(await alertOf(ann)).toMatchObject({
    lang: "ar",
    dir: "rtl",
    title: expect.stringMatching(/\p{Script=Arabic}.*\u2068Bob\u2069/u),
  });
  await after(MINUTE);
  expect(mail.inbox[0].subject).toContain("Du bist");
});

test("a pseudo-language leaves no English in any mail", async () => {
  const { context, user, game, turn, after, mail } = await createMailWorld();
  context.languages.catalogues.set("qps", pseudoCatalogue(en));
  const [anya, borya] = [await user("Аня"), await user("Боря")];
  const vera = await enrol({ ...context, language: "qps" }, "Вера", { email: "vera@example.org" });
  await after(0);
  accepted(await confirmEmail(context, linkIn(mail.inbox[0], "confirm-mail").split("/").at(-1)));
  await requestReset(context, { account: "Вера" }, ADDRESS);

  const id = await game([anya, vera], { deadlineDays: 1 });
  for (const act of [
    () => turn(id, anya),
    () => nudge(context, anya, id),
    () => after(20 * HOUR),
    () => after(4 * HOUR),
    () => resign(context, anya, id),
    () => game([anya], { invitees: ["Вера"] }),
    () => Promise.all([game([vera, anya]), game([vera, borya])]),
    async () =>
      beginLeague(context, await foundClub(context, [anya, vera, borya], "Клуб"), [anya, borya, vera]),
  ]) {
    await act();
    await after(MINUTE);
  }
  expect(new Set(mail.inbox.map(({ subject }) => subject)).size).toBeGreaterThanOrEqual(10);
  expect(
    mail.inbox
      .map(({ subject, text }) => `${subject} ${text}`.replace(/https:\S+/g, ""))
      .filter((text) => /[a-z]/i.test(text)),
  ).toEqual([]);
});
