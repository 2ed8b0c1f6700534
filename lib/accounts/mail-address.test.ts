import { describe, expect, test } from "vitest";
import { createMailWorld } from "@/harness/unit/mail-world";
import { accepted, ADDRESS, PASSWORD } from "@/harness/unit/world";
import { isRefusal } from "@/lib/base/refusals";
import { savePreferences, viewAccount } from "./account";
import { linkOwner } from "./links";
import { changeEmail, confirmEmail } from "./mail-address";
import { requestReset, resetPassword } from "./reset";
import { viewerOf } from "./sessions";
import { signIn } from "./sign-in";

describe("a new address", () => {
  async function changing() {
    const world = await createMailWorld();
    const { context, bob, after, mail, takeToken } = world;
    accepted(await changeEmail(context, bob, { email: "bob@exmaple.org", password: PASSWORD }, ADDRESS));
    await after(0);
    const warning = mail.inbox.pop();
    const confirmation = takeToken("confirm-mail");
    await requestReset(context, { account: "Bob" }, ADDRESS);
    await after(0);
    return { ...world, warning, confirmation };
  }

  test("leaves the old one working and told, and a reset calls it off", async () => {
    const { context, mail, takeToken, warning, confirmation } = await changing();
    expect([warning, ...mail.inbox]).toMatchObject([
      { to: { text: "bob@example.org" }, text: expect.stringContaining("to the address bob@exmaple.org") },
      { to: { text: "bob@example.org" }, subject: "Reset your Mini Dice password" },
    ]);
    accepted(
      await resetPassword(context, { token: takeToken("reset-password"), password: "a new password" }),
    );
    expect(await confirmEmail(context, confirmation)).toEqual({ refused: "bad-link" });
  });

  test("takes over once it is confirmed, be it twice, and ends the links sent to the old one", async () => {
    const { context, bob, takeToken, confirmation } = await changing();
    for (let time = 0; time < 2; time++) accepted(await confirmEmail(context, confirmation));
    expect(await viewAccount(context, bob)).toMatchObject({
      email: "bob@exmaple.org",
      emailConfirmed: true,
      pendingEmail: undefined,
    });
    expect(await linkOwner(context, takeToken("reset-password"), "reset")).toBeUndefined();
  });

  test("is called off by saving the old one", async () => {
    const { context, bob, confirmation } = await changing();
    accepted(await changeEmail(context, bob, { email: "bob@example.org", password: PASSWORD }, ADDRESS));
    expect(await confirmEmail(context, confirmation)).toEqual({ refused: "bad-link" });
    expect(await viewAccount(context, bob)).toMatchObject({ emailConfirmed: true, pendingEmail: undefined });
  });
});

test("a confirmed address signs in, and in a family the password says whom", async () => {
  const { context, user, after, takeToken } = await createMailWorld();
  const join = async (name: string, password: string) => {
    await user(name, { email: "bob@example.org", password });
    await after(0);
    return takeToken("confirm-mail");
  };
  const enter = async (password: string) => {
    const outcome = await signIn(context, { username: "Bob@Example.org", password }, ADDRESS);
    return isRefusal(outcome) ? outcome.refused : (await viewerOf(context, outcome.sessionId))?.name;
  };
  const token = await join("Cy", "a password of Cy's");
  expect(await enter("a password of Cy's")).toBe("wrong-credentials");
  await confirmEmail(context, token);
  expect([await enter(PASSWORD), await enter("a password of Cy's")]).toEqual(["Bob", "Cy"]);
  await confirmEmail(context, await join("Di", PASSWORD));
  expect(await enter(PASSWORD)).toBe("address-shared");
});

test("a guest's form from an earlier release, which has no box for mail, leaves mail on", async () => {
  const { context, guest } = await createMailWorld();
  const cy = await guest("Cy");
  await savePreferences(context, cy, { alertByMail: false, alertByPush: false });
  expect(await viewAccount(context, cy)).toMatchObject({ alertByMail: true, alertByPush: false });
});
