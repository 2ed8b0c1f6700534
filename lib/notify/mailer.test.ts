import { Socket } from "node:net";
import type { SMTPServerOptions } from "smtp-server";
import { expect, onTestFinished, test, vi } from "vitest";
import { startMailServer } from "@/harness/services/mail-server";
import { offersMail, readSettings } from "@/lib/base/settings";
import { risksPassword } from "@/lib/base/smtp-url";
import { MINUTE } from "@/lib/base/time";
import { english } from "@/lib/words/words";
import { checkMailServer, deliver } from "./mailer";

async function mailServer(options?: SMTPServerOptions) {
  const server = await startMailServer(0, options);
  onTestFinished(server.close);
  return server;
}

function send(SMTP_URL: string, subject = "Hello") {
  const settings = readSettings({ SMTP_URL, PUBLIC_URL: "https://dice.example.org" });
  if (!offersMail(settings)) throw new Error("Mail is off");
  return deliver(settings, { to: "bob@example.org", subject, words: english, paragraphs: [] });
}

/** Takes one password without TLS, and quotes any other in its refusal. */
const WITH_LOGIN: SMTPServerOptions = {
  disabledCommands: ["STARTTLS"],
  allowInsecureAuth: true,
  onAuth: ({ password }, _session, done) =>
    password === "a%b#c/d?e@f:g" ? done(null, { user: "ann" }) : done(new Error(`Not ${password}`)),
};

test("a server may take four minutes to greet, and ten to acknowledge", async () => {
  let greet: (() => void) | undefined;
  const server = await mailServer({
    socketTimeout: 60 * MINUTE,
    onConnect: (_session, done) => (greet = done),
  });
  const idleLimits = vi.spyOn(Socket.prototype, "setTimeout");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void (vi.useRealTimers(), idleLimits.mockRestore()));
  const sending = send(server.url);
  await vi.waitUntil(() => greet, { timeout: 30_000 });
  vi.advanceTimersByTime(4 * MINUTE);
  vi.useRealTimers();
  greet!();
  expect(await sending).toBeUndefined();
  // Node times a socket's silence on a clock that cannot be faked.
  expect(idleLimits).toHaveBeenCalledWith(600_000);
});

test("a refused connection, a wrong scheme and a bad certificate are told apart", async () => {
  const [closed, plain, selfSigned] = [
    await startMailServer(),
    await mailServer(),
    await mailServer({ secure: true }),
  ];
  await closed.close();
  expect(await checkMailServer(closed.url)).toMatchObject({
    cause: expect.stringContaining("ECONNREFUSED"),
    remedy: expect.stringContaining("host and port"),
  });
  expect((await checkMailServer(plain.url.replace("smtp", "smtps")))?.remedy).toContain("scheme and port");
  expect(await checkMailServer(selfSigned.url.replace("smtp", "smtps"))).toMatchObject({
    cause: expect.stringContaining("certificate"),
    remedy: expect.stringContaining("NODE_EXTRA_CA_CERTS"),
  });
});

test("a password written as the start says works, a wrong one is not logged, and requireTLS keeps it back", async () => {
  const { url, inbox } = await mailServer(WITH_LOGIN);
  const right = url.replace("//", "//ann:a%25b%23c%2Fd%3Fe@f:g@");
  expect(await send(right)).toBeUndefined();
  expect((await send(url.replace("//", "//ann:hunter2@")))?.cause).toBe(
    "EAUTH AUTH PLAIN: Invalid login: 535 Not …",
  );
  expect((await send(`${right}?requireTLS=true`))?.cause).toMatch(/^ETLS STARTTLS/);
  expect(inbox).toHaveLength(1);
});

test.each(["100%", "%zz", "%ff", "a#b", "a/b", "a?b", "12#b", "12/b", "12?b", "#b", "a@b/c"])(
  "the start says how to write the password %s",
  (password) => {
    expect(() => readSettings({ SMTP_URL: `smtps://ann:${password}@mail.example.org` })).toThrow(
      "write % as %25, # as %23, / as %2F and ? as %3F",
    );
  },
);

test.each([
  ["smtp://ann:secret@mail.example.org:587", true],
  ["smtp://ann:secret@mail.example.org?requireTLS=false", true],
  ["smtp://ann:secret@mail.example.org?requireTLS=true&ignoreTLS=true", true],
  ["smtp://ann:secret@127.0.0.1.example.org", true],
  ["smtp://ann:secret@mail.example.org?requireTLS=true", false],
  ["smtps://ann:secret@mail.example.org", false],
  ["smtp://ann:secret@localhost", false],
  ["smtp://mail.example.org", false],
])("%s risks its password: %s", (url, isRisky) => {
  expect(risksPassword(url)).toBe(isRisky);
});

test.each(["Your turn in your game with =?utf-8?q?Ann?=", "Zoë 🎲 and =?utf-8?b?QW5u?= have invited you"])(
  "the subject %s arrives as it was typed",
  async (subject) => {
    const server = await mailServer();
    await send(server.url, subject);
    expect(server.inbox).toMatchObject([{ subject }]);
  },
);
