import { findUser } from "@/lib/accounts/find";
import { issueLink } from "@/lib/accounts/links";
import type { Context } from "@/lib/base/context";
import type { Payloads } from "@/lib/base/job";
import { sendMail } from "./mailer";

// Links are made at the moment of sending, so that none lies in the jobs table or ages while the mail server is down.

export async function sendConfirmation(
  context: Context,
  { userId, email }: Payloads["confirm-mail"],
): Promise<void> {
  const user = await context.store.users.byId(userId);
  if (user?.email !== email || user.emailConfirmed) return;
  await sendMail(context, {
    to: email,
    subject: "Confirm your address for Mini Dice",
    paragraphs: [
      `To get turn alerts and password resets for the Mini Dice account ${user.name} at this address, open this link within a week:`,
      await issueLink(context, userId, "confirm"),
      "If that is not your account, ignore this mail and you will get no alerts.",
    ],
  });
}

export async function sendResetLinks(context: Context, { account }: Payloads["reset-mail"]): Promise<void> {
  const named = await findUser(context, account);
  const atAddress = await context.store.users.byConfirmedEmail(account.toLowerCase());
  for (const user of [...atAddress.filter(({ id }) => id !== named?.id), ...(named ? [named] : [])]) {
    if (!user.email || !user.emailConfirmed) continue;
    await sendMail(context, {
      to: user.email,
      subject: "Reset your Mini Dice password",
      paragraphs: [
        `To choose a new password for ${user.name}, open this link within an hour. It works once.`,
        await issueLink(context, user.id, "reset"),
        "If you did not ask for this, ignore this mail. Your password stays as it is.",
      ],
    });
  }
}
