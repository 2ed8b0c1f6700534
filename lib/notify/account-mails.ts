import { findOwnAccount } from "@/lib/accounts/find";
import { issuePath, LIFETIMES } from "@/lib/accounts/links";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { publicLink } from "@/lib/base/public-link";
import { wordsIn } from "@/lib/words/words";
import { sendMail } from "./mailer";

// Links are made at the moment of sending, so that none lies in the jobs table or ages while the mail server is down.

export async function sendConfirmation(
  context: Context,
  { userId, email }: Payloads["confirm-mail"],
): Promise<void> {
  const user = await context.store.users.byId(userId);
  if (!user || email !== (user.emailConfirmed ? user.pendingEmail : user.email)) return;
  const words = wordsIn(context, user.language);
  const { t } = words;
  await sendMail(context, {
    to: email,
    subject: t("mail.confirmSubject"),
    words,
    paragraphs: [
      {
        text: t("mail.confirm", { name: user.name }),
        link: {
          url: publicLink(context, await issuePath(context, userId, "confirm")),
          label: t("confirmMail.submit"),
        },
      },
      { text: t("mail.confirmIgnore") },
    ],
  });
}

export async function warnOfNewAddress(
  context: Context,
  { userId, email, newEmail }: Payloads["new-address-mail"],
): Promise<void> {
  const user = await context.store.users.byId(userId);
  if (!user) return;
  const words = wordsIn(context, user.language);
  const { t } = words;
  await sendMail(context, {
    to: email,
    subject: t("mail.newAddressSubject"),
    words,
    paragraphs: [
      { text: t("mail.newAddress", { name: user.name, address: newEmail }) },
      {
        text: t("mail.newAddressUndo"),
        link: { url: publicLink(context, "/forgot-password"), label: t("reset.title") },
      },
    ],
  });
}

export async function sendResetLinks(
  context: Context,
  { account, at, next }: Payloads["reset-mail"],
): Promise<void> {
  // After as long as its link would work, nobody is waiting for it.
  if (at !== undefined && context.now() - at >= LIFETIMES.reset) return;
  const query = next ? `?${new URLSearchParams({ next }).toString()}` : "";
  const named = await findOwnAccount(context, account);
  const atAddress = await context.store.users.byConfirmedEmail(account.toLowerCase());
  for (const user of [...atAddress.filter(({ id }) => id !== named?.id), ...(named ? [named] : [])]) {
    if (!user.email || !user.emailConfirmed) continue;
    const words = wordsIn(context, user.language);
    const { t } = words;
    await sendMail(context, {
      to: user.email,
      subject: t("mail.resetSubject"),
      words,
      paragraphs: [
        {
          text: t("mail.reset", { name: user.name }),
          link: {
            url: publicLink(context, await issuePath(context, user.id, "reset")) + query,
            label: t("reset.title"),
          },
        },
        { text: t("mail.resetIgnore") },
      ],
    });
  }
}
