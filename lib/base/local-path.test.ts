import { expect, test } from "vitest";
import { localPath } from "./local-path";

test.each([
  "https://elsewhere.example",
  "//elsewhere.example",
  "/\\elsewhere.example",
  "/\t/elsewhere.example",
  "/.//elsewhere.example",
  "javascript:alert(1)",
  "",
  undefined,
  ["/rules"],
])("%j leads home", (next) => {
  expect(localPath(next)).toBe("/");
});

test("a local path is kept, in a form that is safe in a header", () => {
  expect(localPath("/players/Zoë?page=2\r\n")).toBe("/players/Zo%C3%AB?page=2");
});
