// `npm run bench` runs every part, and `npm run bench -- requests phone` some. All load stays on loopback.
import { cpus, totalmem } from "node:os";
import { bystander } from "./bystander";
import { clubs } from "./clubs";
import { bots, solver } from "./coach";
import { crashes } from "./crashes";
import { crowd } from "./crowd";
import { daily } from "./daily";
import { engines } from "./engines";
import { growth } from "./growth";
import { house } from "./house";
import { languages } from "./languages";
import { live } from "./live";
import { phone } from "./phone";
import { requests } from "./requests";
import { soak } from "./soak";
import { stopServers } from "./stage";
import { tap } from "./tap";
import { tuning } from "./tuning";
import { win } from "./win-cost";
import { calibration, champion, houseCalibration } from "./winning";

const PARTS: Readonly<Record<string, () => unknown>> = {
  requests,
  engines,
  growth,
  daily,
  clubs,
  languages,
  bystander,
  crowd,
  tuning,
  soak,
  crashes,
  live,
  phone,
  tap,
  solver,
  house,
  bots,
  champion,
  calibration,
  "house-calibration": houseCalibration,
  win,
};

const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (process.platform !== "linux" || asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`The benchmark needs Linux, and its parts are ${Object.keys(PARTS).join(", ")}.`);
  process.exit(1);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? "unknown"}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`,
);
for (const name of asked) {
  console.log(`\n${name}`);
  try {
    await PARTS[name]?.();
  } finally {
    await stopServers();
  }
}
