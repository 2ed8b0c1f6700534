import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import type { Alert } from "@/lib/base/job";
import { publicLink } from "@/lib/base/public-link";
import { wordsIn } from "@/lib/words/words";
import { byPriority, type Notification, notificationOf, subjectOf } from "./alert";
import { sendMail } from "./mailer";
import { unsubscribeToken } from "./mail-unsubscribe";

/** One message for all of a player's waiting alerts, with the gravest news of each game and club. */
export async function mailAlerts(context: Context, first: Alert, ...more: Alert[]): Promise<void> {
  const user = await context.store.users.byId(first.userId);
  if (!user?.email || !user.emailConfirmed || !user.alertByMail) return;

  const bySubject = new Map<string, Notification>();
  for await (const alert of inSteps([first, ...more].sort((a, b) => a.at - b.at))) {
    const [known, notification] = [bySubject.get(subjectOf(alert)), await notificationOf(context, alert)];
    if (notification && (!known || byPriority(notification.topic, known.topic) < 0))
      bySubject.set(subjectOf(alert), notification);
  }
  const [lead, ...rest] = [...bySubject.values()].sort((a, b) => byPriority(a.topic, b.topic));
  if (!lead) return;

  const isAboutGame = ({ topic }: Notification): boolean => !["club", "door", "owner"].includes(topic);
  const games = [lead, ...rest].filter(isAboutGame).length;
  const words = wordsIn(context, user.language);
  const { t } = words;
  const token = unsubscribeToken(context, user.id);
  await sendMail(context, {
    to: user.email,
    subject: games > 1 ? t("mail.severalGames", { count: games }) : lead.title,
    words,
    paragraphs: [
      ...[lead, ...rest].map((one) => ({
        heading: one.title,
        text: one.body,
        link: { url: publicLink(context, one.path), label: t(isAboutGame(one) ? "mail.open" : "mail.look") },
      })),
      {
        text: t("mail.footer", { name: user.name }),
        link: { url: publicLink(context, `/unsubscribe/${token}`) },
      },
    ],
    headers: {
      "List-Unsubscribe": `<${publicLink(context, `/api/unsubscribe/${token}`)}>`,
      "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
    },
  });
}
