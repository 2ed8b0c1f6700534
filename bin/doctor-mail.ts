import { offersMail, type Settings } from "@/lib/base/settings";
import type { MailFailure } from "@/lib/notify/mail-failure";
import { checkMailServer, deliver } from "@/lib/notify/mailer";
import { english } from "@/lib/words/words";
import { type Finding, fine, wrong } from "./doctor-finding";

function failed({ cause, remedy }: MailFailure): Finding {
  return wrong(`${cause}. ${remedy}`);
}

export async function checkMail(settings: Settings, to: string | undefined): Promise<Finding[]> {
  const failure = settings.SMTP_URL ? await checkMailServer(settings.SMTP_URL) : undefined;
  if (failure) return [failed(failure)];
  if (to === undefined)
    return [
      fine(
        settings.SMTP_URL
          ? "The server answers. Add --mail ADDRESS to see whether it takes a message."
          : "Off, as SMTP_URL is not set.",
      ),
    ];
  if (!offersMail(settings)) return [wrong("No test was sent, as mail is off. Set SMTP_URL and PUBLIC_URL.")];
  if (!/^[^\s@<>]+@[^\s@<>]+$/.test(to))
    return [wrong(`"${to}" is no mail address. Write it as in --mail you@example.org.`)];

  const refusal = await deliver(settings, {
    to,
    subject: "A test from Mini Dice",
    words: english,
    paragraphs: [
      { text: `Mail from ${settings.PUBLIC_URL} reaches you. This was sent by mini-dice doctor.` },
    ],
  });
  return [
    refusal
      ? failed(refusal)
      : fine(`The server took a test for ${to}. See that it arrives, and not as spam.`),
  ];
}
