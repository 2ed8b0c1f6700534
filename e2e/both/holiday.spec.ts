import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import { DAY } from "@/lib/base/time";

test("going away and coming back, and reporting a message to the operator", async ({
  player,
  httpPlayer,
  server,
}) => {
  const [ann, bob] = [await player("Ann", { timezoneId: "UTC" }), await httpPlayer("Bob")];
  const game = await ann.createGame({ players: "2", deadline: "1" });
  await bob.submit(game, "Join game");
  await bob.submit(game, "Send", { text: "You will lose" });

  await ann.open("/");
  await ann.follow("Going away? Pause your games");
  await ann.button("Start my holiday").click();
  await expect(ann.alert).toContainText("Enter a date");
  await ann.page.getByLabel("Away until").fill(new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10));
  await ann.button("Start my holiday").click();
  await expect(ann.page.getByText("Have a good holiday.")).toBeVisible();
  for (const path of ["/", game]) expect(await bob.page(path)).toMatch(/away until/i);
  await ann.button("I’m back").click();
  await expect(ann.page.getByText("24 hours left")).toBeVisible();

  await ann.open(game);
  await ann.openDrawer("Bob");
  await ann.follow("Report a name or a message");
  await ann.page.getByLabel("You will lose").check();
  await ann.button("Send report").click();
  await expect(ann.page.getByText("will see your report")).toBeVisible();
  expect((await command(server.settings, "reports")).stdout).toContain('message: "You will lose"');
});
