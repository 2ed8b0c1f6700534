import { findUser } from "@/lib/accounts/find";
import { issueLink } from "@/lib/accounts/links";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { HOUR } from "@/lib/base/time";
import { english } from "@/lib/words/words";
import { sendMail } from "./mailer";

/** As long as its link works. After that, a reset mail would be one that nobody is waiting for. */
const RESET_WANTED_FOR = HOUR;

// Links are made at the moment of sending, so that none lies in the jobs table or ages while the mail server is down.

export async function sendConfirmation(
  context: Context,
  { userId, email }: Payloads["confirm-mail"],
): Promise<void> {
  const user = await context.store.users.byId(userId);
  if (user?.email !== email || user.emailConfirmed) return;
  const { t } = english;
  await sendMail(context, {
    to: email,
    subject: t("mail.confirmSubject"),
    paragraphs: [
      t("mail.confirm", { name: user.name }),
      await issueLink(context, userId, "confirm"),
      t("mail.confirmIgnore"),
    ],
  });
}

export async function sendResetLinks(
  context: Context,
  { account, at, next }: Payloads["reset-mail"],
): Promise<void> {
  if (at !== undefined && context.now() - at >= RESET_WANTED_FOR) return;
  const query = next ? `?${new URLSearchParams({ next }).toString()}` : "";
  const named = await findUser(context, account);
  const atAddress = await context.store.users.byConfirmedEmail(account.toLowerCase());
  for (const user of [...atAddress.filter(({ id }) => id !== named?.id), ...(named ? [named] : [])]) {
    if (!user.email || !user.emailConfirmed) continue;
    const { t } = english;
    await sendMail(context, {
      to: user.email,
      subject: t("mail.resetSubject"),
      paragraphs: [
        t("mail.reset", { name: user.name }),
        (await issueLink(context, user.id, "reset")) + query,
        t("mail.resetIgnore"),
      ],
    });
  }
}
