#!/usr/bin/env node
import { Command, Option } from "commander";
import { resetLinkFor } from "@/lib/accounts/reset";
import { OperatorError } from "@/lib/operator-error";
import { isRefusal, wordRefusal } from "@/lib/refusals";
import { readSettings } from "@/lib/settings";
import { rebuildStatistics } from "@/lib/stats/tally";
import { openInstallation } from "@/server/installation";
import { serve } from "@/server/serve";
import { progress } from "./progress";

const program = new Command("mini-dice");

program
  .command("serve", { isDefault: true })
  .description("serve the game")
  .addOption(new Option("--dev").hideHelp())
  .action(({ dev }: { dev?: true }) => serve(readSettings(process.env), dev ?? false));

program
  .command("reset-link <name>")
  .description("print a link with which a player sets a new password")
  .action(async (name: string) => {
    const { context, close } = await openInstallation(readSettings(process.env));
    const link = await resetLinkFor(context, name).finally(close);
    if (isRefusal(link)) throw new OperatorError(wordRefusal(link.refused));
    console.log(link);
  });

program
  .command("rebuild-stats")
  .description("work out all statistics and ratings again from the move logs")
  .action(async () => {
    const { context, close } = await openInstallation(readSettings(process.env));
    console.log(`Counted ${await rebuildStatistics(context, progress("Games")).finally(close)} games.`);
  });

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
