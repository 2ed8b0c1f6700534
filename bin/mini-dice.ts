#!/usr/bin/env node
import { constants, setPriority } from "node:os";
import { Command, Option } from "commander";
import { StorageError } from "@/db/engine/storage-error";
import type { Context } from "@/lib/base/context";
import { loggable } from "@/lib/base/loggable";
import { OperatorError } from "@/lib/base/operator-error";
import { plural } from "@/lib/base/plural";
import { isRefusal, type Outcome } from "@/lib/base/refusals";
import { readSettings, type Settings } from "@/lib/base/settings";
import { rebuildTallies } from "@/lib/clubs/tally";
import { rebuildStatistics } from "@/lib/stats/tally";
import { english } from "@/lib/words/words";
import { description, version } from "@/package.json";
import { existingDatabaseFile } from "@/server/data-files";
import { openInstallation } from "@/server/installation";
import { serve } from "@/server/serve";
import { backup, moveToPostgres, restore } from "./backup";
import { doctor } from "./doctor";
import { listJobs, retryAll } from "./jobs";
import { applyRole, applySanction, liftRename, remove, rename, resetLink } from "./players";
import { progress } from "./progress";
import { dismiss, listReports } from "./reports";
import { complain, say } from "./terminal";
import { verifyFile } from "./verify";

function settings(): Settings {
  return readSettings(process.env);
}

async function onInstallation<T>(useCase: (context: Context) => Promise<Outcome<T>>): Promise<T> {
  const given = settings();
  if (!given.DATABASE_URL) existingDatabaseFile(given);
  const { context, close } = await openInstallation(given);
  const outcome = await useCase(context).finally(close);
  if (isRefusal(outcome)) throw new OperatorError(english.t(`refusal.${outcome.refused}`));
  return outcome;
}

async function rebuildAll(context: Context): Promise<number> {
  await rebuildTallies(context);
  return rebuildStatistics(context, progress("Games"));
}

const program = new Command("mini-dice")
  .description(description)
  .version(version)
  // Commander quotes what was typed, and ends with its own suggestion on a second line.
  .configureOutput({ outputError: (text) => complain(...text.trimEnd().split(/\n(?=\(Did you mean .*$)/)) })
  .showHelpAfterError("Run mini-dice --help for the commands.")
  .addHelpText(
    "after",
    "\nSettings are environment variables, such as PORT (3000), HOST (127.0.0.1) and DATA_DIR (./data).\nThey are all in docs/hosting.md.",
  );

program
  .command("serve", { isDefault: true })
  .description("serve the game (the default)")
  .addOption(new Option("--dev").hideHelp())
  .allowExcessArguments()
  .action(({ dev }: { dev?: true }, { args: [stray] }: Command) => {
    // As the default command, this is where a mistyped one arrives.
    if (stray) program.error(`error: unknown command '${stray}'`);
    return serve(settings(), dev ?? false);
  });

program
  .command("backup [file]")
  .description("save the database and generated secrets as a .tar.gz, also while serving")
  .addOption(new Option("--for-server").hideHelp())
  .action(async (file: string | undefined, { forServer }: { forServer?: true }) => {
    // A server's own backup lets the players go first, and is read back since nobody is watching.
    if (forServer) setPriority(constants.priority.PRIORITY_LOW);
    say(await backup(settings(), file, forServer));
  });

program
  .command("restore <file>")
  .description("restore a backup, with the server stopped")
  .option("--force", "replace a database that is already there")
  .action(async (file: string, { force }: { force?: true }) =>
    say(await restore(settings(), file, force ?? false)),
  );

program
  .command("verify <record.json>")
  .description("check a finished game's dice and scores, offline")
  .action(async (file: string) => say(await verifyFile(file)));

program
  .command("reset-link <name>")
  .description("print a link with which a player sets a new password")
  .action(async (name: string) => say(await onInstallation((context) => resetLink(context, name))));

program
  .command("remove-account <name>")
  .description("delete an account and its messages for good; opponents keep their games")
  .action(async (name: string) => say(await onInstallation((context) => remove(context, name))));

program
  .command("owner <name>")
  .description("let an account use the owner's pages at /owner")
  .option("--lift", "take that role away")
  .action(async (name: string, { lift }: { lift?: true }) =>
    say(await onInstallation((context) => applyRole(context, name, !lift))),
  );

program
  .command("reports")
  .description("list the names and messages that players have reported, and the sanctions in force")
  .option("--dismiss <id...>", "close these reports")
  .action(async ({ dismiss: ids }: { dismiss?: string[] }) =>
    say(...(await onInstallation((context) => (ids ? dismiss(context, ids) : listReports(context))))),
  );

program
  .command("rename <player> [new-name]")
  .description("take a name away from an account, or from a guest by id")
  .option("--lift", "give the earlier name back")
  .action(async (player: string, name: string | undefined, { lift }: { lift?: true }) => {
    if (lift && name !== undefined)
      throw new OperatorError("--lift gives the earlier name back, and takes no new one.");
    say(
      await onInstallation((context) => (lift ? liftRename(context, player) : rename(context, player, name))),
    );
  });

for (const [verb, sanction, effect] of [
  ["silence", "silencedAt", "keep a player out of table talk"],
  ["suspend", "suspendedAt", "keep a player from signing in, and off the leaderboard"],
] as const)
  program
    .command(`${verb} <player>`)
    .description(effect)
    .option("--lift", "end that")
    .action(async (player: string, { lift }: { lift?: true }) =>
      say(await onInstallation((context) => applySanction(context, player, sanction, !lift))),
    );

program
  .command("rebuild-stats")
  .description("work out all statistics, ratings and clubs' tallies again")
  .action(async () => say(`Counted ${plural(await onInstallation(rebuildAll), "game")}.`));

program
  .command("doctor")
  .description("check the settings, the data folder, the database, backups, reach, push and mail")
  .option("--mail <address>", "also send a test mail")
  .action(async ({ mail }: { mail?: string }) => {
    if (!(await doctor(process.env, mail))) process.exitCode = 1;
  });

program
  .command("jobs")
  .description("list the jobs that are failing or were set aside")
  .option("--retry", "have them all tried again now")
  .action(async ({ retry }: { retry?: true }) => say(...(await onInstallation(retry ? retryAll : listJobs))));

program
  .command("move-to-postgres")
  .description("copy the SQLite database into the empty one at DATABASE_URL, and check it")
  .action(async () => say(await moveToPostgres(settings())));

try {
  await program.parseAsync();
} catch (error) {
  const { type, message, code, stack } = loggable(error);
  // An error with a code comes from the machine or the database, and a stack would not help with it.
  if (error instanceof OperatorError || error instanceof StorageError || code) complain(message);
  else complain(`${type}: ${message}`, ...(stack?.replace(message, "").split("\n").slice(1) ?? []));
  process.exit(1);
}
