import { join } from "node:path";

// The product's own settings, with its node_modules.
import product from "../../next.config.mjs";

export default { ...product, turbopack: { root: join(import.meta.dirname, "../..") } };
