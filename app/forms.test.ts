import { expect, test } from "vitest";
import { deviceTableForm } from "@/app/table/forms";
import { PASSWORD } from "@/harness/http-player";
import { resetForm, signUpForm } from "./_account/forms";
import { fieldsOf, parseFields } from "./_web/fields";
import { removeForm, starterForm } from "./games/[id]/_lobby/forms";
import { sayForm } from "@/app/_talk/forms";
import { joinForm } from "./games/[id]/forms";
import { newGameForm } from "./games/new/forms";
import { emailForm, preferencesForm, subscriptionForm } from "./settings/forms";

test("every faulty field is named at once", () => {
  expect(parseFields(signUpForm, { username: "", password: "short" })).toMatchObject({
    fields: { username: "name-missing", password: "password-too-short" },
  });
});

test("a time zone must exist, though a browser's wrong guess stops no sign-up", () => {
  const timeZone = "Mars/Olympus";
  expect(parseFields(signUpForm, { username: "Ann", password: PASSWORD, timeZone })).toMatchObject({
    timeZone: "UTC",
  });
  expect(parseFields(preferencesForm, { timeZone })).toMatchObject({ refused: "bad-choice" });
});

test.each([
  "a@example.org\r\nBcc: b@example.org",
  "a@example.org, b@example.org",
  "Bob <a@example.org>",
  "bob",
])("%j is no mail address", (email) => {
  expect(parseFields(emailForm, { email, password: PASSWORD })).toMatchObject({
    fields: { email: "bad-email" },
  });
});

test.each(["0", "9", "2.5", "two", ""])("a game for %j players is refused", (players) => {
  expect(parseFields(newGameForm, { players })).toMatchObject({ fields: { players: "bad-player-count" } });
});

test.each([
  [
    { bots: "1", botCount: "3" },
    { players: 1, bots: 3 },
  ],
  [{ botCount: "3" }, { players: "open", bots: 0 }],
  [
    { bots: "1", botCount: "1", opponent: "Bob" },
    { players: "open", bots: 1 },
  ],
  [{ bots: "2" }, { players: "open", bots: 2 }],
])("an open table with %j is %j", (fields, command) => {
  expect(parseFields(newGameForm, { players: "open", invite: "", ...fields })).toMatchObject(command);
});

test("invitees are the typed list and the ticked opponents", () => {
  expect(
    parseFields(newGameForm, { invite: "Bob, Zoë", opponent: ["Di", "Ed"], deadline: "3" }),
  ).toMatchObject({
    invitees: ["Bob, Zoë", "Di", "Ed"],
    deadlineDays: 3,
  });
});

test.each(["Ann; Bob; Cai", "Ann，Bob、Cai,", "Ann، Bob؛ Cai", "Ann；Bob；Cai", "Ann\r\nBob\tCai\n"])(
  "%j is three names at a table",
  (names) => {
    expect(parseFields(deviceTableForm, { names })).toMatchObject({
      names: ["Ann", "Bob", "Cai"],
    });
  },
);

test("a field that is sent several times has all its values, in order", () => {
  const form = new FormData();
  for (const [name, value] of [
    ["hold", "0"],
    ["game", "g"],
    ["hold", "3"],
  ])
    form.append(name, value);
  expect(fieldsOf(form)).toEqual({ hold: ["0", "3"], game: "g" });
});

test("a lobby's forms name a seat by number, or by name as released pages do", () => {
  expect(["2/1f3a", "2", "Steady Bot 2"].map((player) => parseFields(removeForm, { player }))).toEqual([
    { number: 2, occupant: "1f3a" },
    { name: "2" },
    { name: "Steady Bot 2" },
  ]);
  expect([{}, { starter: "" }, { starter: "Cy" }].map((fields) => parseFields(starterForm, fields))).toEqual([
    {},
    { starter: null },
    { starter: { name: "Cy" } },
  ]);
});

test("a message becomes one line", () => {
  expect(parseFields(sayForm, { text: " <b>Good</b>\r\nluck 👩‍👩‍👧\0" })).toEqual({
    text: "<b>Good</b> luck 👩‍👩‍👧",
  });
});

test.each([
  ["message-too-long", sayForm, { text: "x".repeat(281) }],
  ["bad-phrase", joinForm, { phrase: "x".repeat(101) }],
  ["password-too-short", resetForm, { token: "0", password: "short" }],
  [
    "bad-form",
    subscriptionForm,
    { endpoint: "https://push.example.org", auth: "A".repeat(22), p256dh: "A".repeat(87) },
  ],
])("a form is refused as %s", (refused, schema, fields) => {
  expect(parseFields(schema, fields)).toMatchObject({ refused });
});
