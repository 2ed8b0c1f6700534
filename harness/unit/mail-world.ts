import { onTestFinished } from "vitest";
import { confirmEmail } from "@/lib/accounts/mail-address";
import { linkIn, startMailServer } from "../services/mail-server";
import { accepted, createWorld } from "./world";

/** A world with a mail server, in which Ann has no address and Bob a confirmed one. */
export async function createMailWorld() {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const world = await createWorld({ SMTP_URL: mail.url, PUBLIC_URL: "https://dice.example.org" });
  const takeToken = (path: string) => linkIn(mail.inbox.pop()!, path).split("/").at(-1)!;

  const [ann, bob] = [await world.user("Zoë <b>&"), await world.user("Bob", { email: " Bob@Example.org " })];
  await world.after(0);
  accepted(await confirmEmail(world.context, takeToken("confirm-mail")));
  mail.attempts = 0;
  return { ...world, mail, takeToken, ann, bob };
}
