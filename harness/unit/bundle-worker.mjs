// A thread cannot load TypeScript, so the tests bundle its code afresh.
export { bundleWorker as setup } from "../../scripts/build.mjs";
