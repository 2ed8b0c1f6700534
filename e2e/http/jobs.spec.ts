import Sqlite from "better-sqlite3";
import { expect, test } from "@/harness/browser/fixtures";
import { stageTurns } from "@/harness/browser/staging";
import { HttpPlayer, PASSWORD, playOut } from "@/harness/http-player";
import { startMailServer } from "@/harness/services/mail-server";

test("a mail server that hangs holds up no move, and the job of a killed process is taken up again", async ({
  startServer,
}) => {
  const mail = await startMailServer();
  mail.answer = "hang";
  const server = await startServer({ SMTP_URL: mail.url, PUBLIC_URL: "http://dice.example.org" });
  const ann = new HttpPlayer(server.url);
  await ann.submit("/sign-up", "Create account", {
    username: "Ann",
    password: PASSWORD,
    email: "ann@example.org",
  });
  await expect.poll(() => mail.attempts).toBe(1);
  const game = await ann.createGame({ players: "1" });
  await stageTurns(server, game, 1);
  await playOut(game, [ann]);
  expect((await ann.record(game)).status).toBe("finished");

  await server.stop("SIGKILL");
  // Stands in for waiting out the two minutes of the dead process's lease.
  const database = new Sqlite(`${server.settings.DATA_DIR}/mini-dice.db`);
  database.exec("update jobs set leased_until = leased_until - 120000");
  database.close();
  mail.answer = 250;
  await server.start();
  await expect
    .poll(() => mail.inbox, { timeout: 30_000 })
    .toMatchObject([{ subject: "Confirm your address for Mini Dice" }]);
  await mail.close();
});
