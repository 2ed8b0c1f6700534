import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import type { Scene } from "@/lib/preview/scene";
import { startWorkers } from "./workers";

const scene = (headline: string): Scene => ({
  direction: "ltr",
  product: "Mini Dice",
  headline,
  namelessHeadline: "",
  detail: "",
  rows: [],
});

function started(root = ".") {
  const workers = startWorkers(root, pino());
  onTestFinished(workers.close);
  return workers;
}

test("a cached task is done once, however many ask", async () => {
  const { cached } = started();
  const [first, second] = await Promise.all([
    cached("picture", scene("Ann")),
    cached("picture", scene("Ann")),
  ]);
  expect([
    second === first,
    (await cached("picture", scene("Ann"))) === first,
    (await cached("picture", scene("Bob"))) === first,
  ]).toEqual([true, true, false]);
});

test("a quick task does not queue behind slow ones", async () => {
  const { run } = started();
  const ended: string[] = [];
  await Promise.all([
    ...Array.from("abcdef", (letter) => run("picture", scene(letter)).then(() => ended.push("picture"))),
    run("winChances", "classic", [{ card: {} }], 0).then(() => ended.push("chances")),
  ]);
  expect(ended.slice(-2)).toEqual(["picture", "picture"]);
});

test("a task that fails says why, and holds up no other", async () => {
  const { cached } = started();
  await expect(cached("picture", { ...scene("Ann"), rows: null })).rejects.toThrow("null");
  expect(Buffer.from(await cached("picture", scene("Ann"))).toString("latin1", 1, 4)).toBe("PNG");
});

test("without its file, a task fails instead of waiting", async () => {
  await expect(started("nowhere").run("picture", scene("Ann"))).rejects.toThrow("Cannot find module");
});
