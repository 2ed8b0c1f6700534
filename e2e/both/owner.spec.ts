import { audit } from "@/harness/browser/audit";
import { command } from "@/harness/browser/command";
import { expect, test } from "@/harness/browser/fixtures";
import type { Player } from "@/harness/browser/player";
import { HttpPlayer, PASSWORD } from "@/harness/http-player";
import type { ServerProcess } from "@/harness/server-process";

/** Signs up by the link that the start printed. */
async function claim(owner: Player, server: ServerProcess) {
  await owner.open(/http\S+\/owner\/claim\/\w+/.exec(server.output)![0]);
  await look(owner, "claim");
  await owner.page.getByLabel("Username").fill(owner.name);
  await owner.page.getByLabel("Password").fill(PASSWORD);
  await owner.button("Become the owner").click();
  await expect(owner.page.getByText("This server is yours.")).toBeVisible();
}

async function look({ page, hasScript }: Player, name: string) {
  if (hasScript) await audit(page, `owner-${name}`);
}

test("the owner claims the server, acts on a report, and rescues a player who has no mail address", async ({
  startServer,
  visitor,
}) => {
  const server = await startServer();
  const [gran, rude] = [
    await new HttpPlayer(server.url).signUp("Gran"),
    await new HttpPlayer(server.url).signUp("You All Suck"),
  ];
  expect((await gran.get("/owner")).status).toBe(404);
  const owner = await visitor("Ann", { baseURL: server.url });
  await claim(owner, server);
  await look(owner, "health");

  await gran.reportName("You All Suck");
  await owner.open("/");
  await expect(owner.page.getByText("A report is waiting for you")).toBeVisible();
  await owner.follow("Have a look");
  await owner.button("Rename").click();
  await expect(owner.button("Give name back")).toBeVisible();
  await owner.button("Suspend").click();
  await expect(owner.button("Let them back in")).toBeVisible();
  await expect(owner.button("Suspend")).toBeDisabled();
  expect((await rude.get("/settings")).status).toBe(307);
  await look(owner, "reports");
  await owner.button("Dismiss report").click();
  await expect(owner.page.getByText("No report is open.")).toBeVisible();

  await owner.follow("Players");
  await owner.page.getByLabel("Name or mail address").fill("gra");
  await owner.button("Find").click();
  await owner.page.waitForURL(/find=gra/);
  await owner.follow(/^Gran/);
  const password = owner.page.getByLabel("Your own password").first();
  await password.fill("a guess");
  await owner.button("Make a reset link").click();
  await expect(owner.alert).toContainText("password");
  await password.fill(PASSWORD);
  await owner.button("Make a reset link").click();
  const link = await owner.page.locator("[name=link]").inputValue();
  await look(owner, "player");

  const rescued = await visitor("Gran", { baseURL: server.url });
  await rescued.open(link);
  await rescued.page.getByLabel("New password").fill("one that I remember");
  await rescued.page.locator("button.primary").click();
  await expect(rescued.heading).toHaveText("Hello, Gran");

  await owner.follow("Log");
  await expect(owner.page.locator("main ol > li")).toHaveText([
    /^Made a reset link for Gran/,
    /^Dismissed the reports about Player \d+/,
    /^Suspended Player/,
    /^Renamed Player/,
    /^Became the owner/,
  ]);
  await look(owner, "log");
});

test("the owner names the server and downloads a backup, which is restored elsewhere", async ({
  startServer,
  installation,
  visitor,
}) => {
  const server = await startServer();
  const owner = await visitor("Ann", { baseURL: server.url });
  await claim(owner, server);
  await owner.follow("This server");
  await owner.page.getByLabel("The server’s name").fill("The <b>Millers");
  await owner.page.getByLabel("Imprint").fill("Ann Miller\n1 High Street");
  await owner.button("Save").click();
  await expect(owner.page.getByText("Saved.")).toBeVisible();
  await look(owner, "server");
  const game = await owner.createGame({ players: "2" });
  await expect(
    owner.page.getByText("This link only works on this computer. Start the server with HOST=0.0.0.0"),
  ).toBeVisible();

  await owner.open("/owner/backups");
  await owner.button("Make one now").click();
  await expect(owner.button("Continue")).toBeVisible({ timeout: 30_000 });
  await expect(owner.button("Make one now")).toBeVisible({ timeout: 30_000 });
  await owner.page.getByLabel("Your own password").fill(PASSWORD);
  await owner.button("Continue").click();
  await expect(owner.link("Download")).toBeVisible();
  await look(owner, "backups");
  const [download] = await Promise.all([owner.page.waitForEvent("download"), owner.link("Download").click()]);
  expect(download.suggestedFilename()).toMatch(/^mini-dice-.*\.tar\.gz$/);

  const elsewhere = await installation("SQLite");
  expect(await command(elsewhere, "restore", await download.path())).toMatchObject({ status: 0 });
  const restored = await startServer(elsewhere);
  expect(restored.output).not.toContain("/owner/claim");
  await owner.open(restored.url + game);
  await expect(owner.button("Cancel game").or(owner.link("Cancel game"))).toBeVisible();
  await owner.follow("Imprint");
  await expect(owner.page).toHaveTitle("Imprint · The <b>Millers");
  await expect(owner.page.getByText("1 High Street")).toBeVisible();
  await owner.open(`${restored.url}/settings`);
  await expect(owner.page.getByText("stays in this server’s backups for about 7 days")).toBeVisible();
});
