import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { HttpPlayer } from "@/harness/http-player";

test("the operator reads a report, then renames, silences, suspends and lifts, while serving", async ({
  startServer,
}) => {
  const { url, settings } = await startServer();
  const run = async (...args: string[]) => {
    const { status, stdout, stderr } = await command(settings, ...args);
    return `${status} ${stdout}${stderr}`;
  };
  const [ann, rude] = [
    await new HttpPlayer(url).signUp("Ann"),
    await new HttpPlayer(url).signUp("You All Suck"),
  ];
  const game = await ann.createGame({ players: "2" });
  await rude.submit(game, "Join game");
  await rude.submit(game, "Send", { text: 'Lo\u200fser "x"' });
  const form = `/report?game=${game.split("/")[2]}`;
  const about = [...(await ann.page(form)).matchAll(/name="about" value="(\w+)"/g)].map(([, id]) => id);
  await ann.submit(form, "Send report", { about });

  const list = await run("reports");
  expect(list).toContain('message: "Lo\\u200fser \\"x\\""');
  const [, id] = /of account "You All Suck" \((\w+)\)/.exec(list)!;
  expect(await run("silence", "Nobody")).toMatch(/^1 No account is named "Nobody"/);
  expect(await run("rename", id, "a/b")).toMatch(/^1 A name needs/);
  expect(await run("rename", "you all suck")).toMatch(/^0 .* is now named "Player \d{5}"/);
  expect(await rude.page("/")).toContain("has changed your name");
  expect(await ann.page(game)).not.toContain("Suck");

  await run("silence", id);
  expect(await rude.page(game)).toContain("has turned off table talk for you");
  await run("suspend", id);
  expect(await rude.page("/")).not.toContain("Hello, ");
  expect(await run("reports", "--dismiss", about[0], "nope")).toMatch(/^1 There is no open report "nope"/);
  expect(await run("reports", "--dismiss", ...about)).toBe("0 Dismissed 2 reports.\n");
  expect(await run("reports")).toMatch(
    /No report is open[^]*suspended on .*, silenced on .*, renamed from "You All Suck"/,
  );

  for (const measure of ["suspend", "silence", "rename"]) await run(measure, id, "--lift");
  expect(await rude.page("/")).toMatch(/Hello, .{0,60}You All Suck/);
  expect(await run("reports")).toBe("0 No report is open.\n");
});
