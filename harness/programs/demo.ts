import { progress } from "@/bin/progress";
import { readSettings } from "@/lib/base/settings";
import { openInstallation } from "@/server/installation";
import { serve } from "@/server/serve";
import { DEMO_PLAYERS, fillWithDemo } from "../demo-data";
import { PASSWORD } from "../http-player";
import { removeFolder, scratchFolder } from "../server-process";

// Of the caller's settings only the address is taken, so that the demo can reach no real data and send no mail.
const settings = readSettings({ PORT: process.env.PORT, HOST: process.env.HOST, DATA_DIR: scratchFolder() });
process.on("exit", () => removeFolder(settings.DATA_DIR));

console.log("Playing a few hundred games into a scratch folder, which is deleted when the demo stops.");
const { context, close } = await openInstallation(settings);
const family = await fillWithDemo(context, 300, progress("Games"));
await close();
console.log(`Sign in as ${DEMO_PLAYERS.join(" or ")}, with the password: ${PASSWORD}`);
console.log(`Ann has a family of guests. To come back as one of them, open ${family} signed out.`);
await serve(settings, false);
