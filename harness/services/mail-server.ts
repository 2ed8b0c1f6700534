import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

/** A reply such as "554 5.7.1 Relay access denied", as smtp-server takes it. */
function refusal(reply: number | string) {
  const [code, ...words] = String(reply).split(" ");
  return code === "250"
    ? null
    : Object.assign(new Error(words.join(" ") || "No"), { responseCode: Number(code) });
}

/** A real SMTP server on loopback, which can refuse recipients or messages, or leave a sender hanging. */
export async function startMailServer(port = 0, options: SMTPServerOptions = {}) {
  const state = {
    inbox: [] as ParsedMail[],
    attempts: 0,
    /** To a recipient: a code, a whole reply, or "hang". */
    answer: 250 as number | string,
    answerToMessage: 250 as number | string,
    /** A message that has arrived is answered only after this. */
    acknowledged: Promise.resolve(),
  };
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo(_address, _session, done) {
      state.attempts++;
      if (state.answer !== "hang") done(refusal(state.answer));
    },
    onData(stream, _session, done) {
      simpleParser(stream).then(async (mail) => {
        const refused = refusal(state.answerToMessage);
        if (!refused) state.inbox.push(mail);
        await state.acknowledged;
        done(refused);
      }, done);
    },
    ...options,
  });
  // A sender that is killed resets its connection, which is no fault of this server.
  server.on("error", () => undefined);
  await new Promise<void>((resolve) => server.listen(port, "127.0.0.1", resolve));
  const url = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  return Object.assign(state, { url, close: () => new Promise<void>((resolve) => server.close(resolve)) });
}

export function linkIn(mail: ParsedMail, path: string) {
  return new RegExp(`https?://\\S+/${path}/\\S+`).exec(mail.text!)![0];
}
