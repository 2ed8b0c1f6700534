// The rooms, lowest first. Each may import only from those before it, and docs/architecture.md says what is in them.
const ROOMS = [
  "lib/core/rules",
  "lib/core/fairness",
  "lib/core/game",
  "lib/core/strategy",
  "lib/core/practice",
  "lib/core/league",
  "lib/core/club",
  "lib/preview",
  "db",
  "lib/base",
  "lib/backups",
  "lib/accounts",
  "lib/stats",
  "lib/play",
  "lib/talk",
  "lib/moderation",
  "lib/game-views",
  "lib/practice",
  "lib/daily",
  "lib/clubs",
  "lib/door",
  "lib/words",
  "lib/notify",
  "lib/workflows",
  "lib/owner",
  "server",
  "bin",
  "app",
  "harness",
  "(bench|e2e)",
];

/** @param {string[]} folders */
const inside = (folders) => `^(${folders.join("|")})/`;
/** @param {string[]} names */
const packages = (...names) => `^node_modules/(@types/)?(${names.join("|")})/`;
const rule = (name, from, to, more) => ({ name, severity: "error", from, to, ...more });

export default {
  forbidden: [
    rule("no-circle-of-files", {}, { circular: true }),
    rule("no-circle-of-folders", { pathNot: "node_modules" }, { circular: true }, { scope: "folder" }),
    rule("no-unresolved-import", {}, { couldNotResolve: true }),
    ...ROOMS.slice(0, -1).map((room, index) =>
      rule(
        `${room} imports only from the rooms below`,
        { path: inside([room]) },
        { path: inside(ROOMS.slice(index + 1)) },
      ),
    ),
    rule("every-file-of-lib-is-in-a-room", {}, { path: "^lib/", pathNot: inside(ROOMS) }),
    rule(
      "core-is-pure",
      { path: "^lib/core/" },
      { pathNot: ["^lib/core/", "^(node:)?crypto$", packages("zod")] },
    ),
    rule(
      "only-db-knows-sql",
      { path: "^(app|lib|server|bin)/" },
      { path: packages("drizzle-orm", "better-sqlite3", "pg") },
    ),
    rule(
      "use-cases-know-no-web",
      { path: "^(lib|db)/" },
      { path: packages("next", "next-auth", "react", "react-dom") },
    ),
    rule(
      "pages-reach-storage-through-a-use-case",
      { path: "^app/" },
      { path: "^db/", dependencyTypesNot: ["type-only"] },
    ),
    rule("pages-get-answers-not-kinds", { path: "^app/" }, { path: "^lib/core/game/kinds" }),
    rule("one-door-to-the-request", { path: "^app/", pathNot: "^app/_web/" }, { path: "^(server|bin)/" }),
  ],
  options: {
    exclude: "\\.test\\.ts$|/\\.next/",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "require", "node", "default", "types"],
    },
  },
};
