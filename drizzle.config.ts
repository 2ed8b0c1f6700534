import { defineConfig } from "drizzle-kit";

// `npm run migrations` runs drizzle-kit once for each engine.
const engine = process.env.ENGINE === "postgres" ? "postgres" : "sqlite";

export default defineConfig({
  dialect: engine === "postgres" ? "postgresql" : "sqlite",
  schema: engine === "postgres" ? "./db/schema/postgres.ts" : "./db/schema/sqlite/index.ts",
  out: `./db/${engine}/migrations`,
});
