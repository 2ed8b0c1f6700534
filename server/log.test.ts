import { DrizzleQueryError } from "drizzle-orm";
import { expect, test } from "vitest";
import { loggable } from "@/lib/base/loggable";
import { loggablePath } from "./log";

test("a failed query is logged without its parameters or its row", () => {
  const cause = Object.assign(new Error("disk full"), { code: "53100", detail: "Key (id)=(hunter2)" });
  const logged = loggable(new DrizzleQueryError("insert into sessions values (?)", ["hunter2"], cause));
  expect(logged).toMatchObject({ message: "disk full", code: "53100" });
  expect(JSON.stringify(logged)).not.toContain("hunter2");
});

test("a path is logged without a game's id or a link's token", () => {
  expect(
    ["/games/0123456789abcdefghjk/review", `/reset-password/${"f".repeat(48)}`].map(loggablePath),
  ).toEqual(["/games/…/review", "/reset-password/…"]);
});
