import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

/** A real SMTP server on loopback, which can refuse recipients or leave a sender hanging. */
export async function startMailServer(port = 0) {
  const state = { inbox: [] as ParsedMail[], attempts: 0, answer: 250 as number | "hang" };
  const server = new SMTPServer({
    disabledCommands: ["AUTH", "STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 50,
    onRcptTo(_address, _session, done) {
      state.attempts++;
      if (state.answer !== "hang")
        done(state.answer === 250 ? null : Object.assign(new Error("No"), { responseCode: state.answer }));
    },
    onData(stream, _session, done) {
      simpleParser(stream).then((mail) => (state.inbox.push(mail), done()), done);
    },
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
