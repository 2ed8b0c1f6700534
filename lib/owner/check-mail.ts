import { type Finding, fine, limited, wrong } from "@/lib/base/finding";
import { offersMail, type Settings } from "@/lib/base/settings";
import type { MailFailure } from "@/lib/notify/mail-failure";
import { checkMailServer, deliver } from "@/lib/notify/mailer";
import { english } from "@/lib/words/words";

function failed({ cause, remedy }: MailFailure): Finding {
  return wrong(`${cause}. ${remedy}`);
}

export async function checkMail(settings: Settings, to: string | undefined): Promise<Finding[]> {
  const failure = settings.SMTP_URL ? await checkMailServer(settings.SMTP_URL) : undefined;
  if (failure) return [failed(failure)];
  if (to === undefined)
    return [
      settings.SMTP_URL
        ? fine("The server answers. Send a test mail to see whether it takes a message.")
        : limited("Off, as SMTP_URL is not set."),
    ];
  if (!offersMail(settings)) return [wrong("No test was sent, as mail is off. Set SMTP_URL and PUBLIC_URL.")];
  if (!/^[^\s@<>]+@[^\s@<>]+$/.test(to))
    return [wrong(`"${to}" is no mail address. Write it as in --mail you@example.org.`)];

  const refusal = await deliver(settings, {
    to,
    subject: "A test from Mini Dice",
    words: english,
    paragraphs: [
      { text: `Mail from ${settings.PUBLIC_URL} reaches you. Whoever runs that server sent this test.` },
    ],
  });
  return [
    refusal
      ? failed(refusal)
      : fine(`The server took a test for ${to}. See that it arrives, and not as spam.`),
  ];
}
