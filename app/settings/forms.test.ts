import { expect, test } from "vitest";
import { parseFields } from "../_web/fields";
import { emailForm, preferencesForm } from "./forms";

test("a form gives what it showed and the player changed", () => {
  const shown = '{"timeZone":"UTC","alertByPush":true,"isPrivate":false}';
  expect(parseFields(preferencesForm, { shown, timeZone: "UTC" })).toEqual({ alertByPush: false });
  expect(parseFields(emailForm, { shown: '{"email":null}', email: "", password: "a" })).toEqual({
    password: "a",
  });
});

test("a form that does not say what it showed gives everything", () => {
  expect(parseFields(preferencesForm, { timeZone: "UTC", isPrivate: "on" })).toEqual({
    timeZone: "UTC",
    isPrivate: true,
    alertByMail: false,
    alertByPush: false,
  });
});

test.each(["{", "[]", "1"])("a form that showed %s is refused", (shown) => {
  expect(parseFields(preferencesForm, { shown, timeZone: "UTC" })).toMatchObject({ refused: "bad-form" });
});
