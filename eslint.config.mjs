import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "e2e/**", "test/**"];

/** Imports run one way. Each pattern also catches a relative path into the folder. */
const folders = (...names) => `^(@/|(\\.\\./)+)(lib/)?(${names.join("|")})(/|$)`;
const USE_CASES = ["accounts", "play", "stats", "notify", "jobs", "context"];
const FRAMEWORK = "^(next|next-auth|react|react-dom)(/|$)";
const SQL = "^(drizzle-orm|better-sqlite3|pg)(/|$)";
const layer = (files, message, ...patterns) => ({
  files,
  ignores: TESTS,
  rules: { "no-restricted-imports": ["error", { patterns: patterns.map((regex) => ({ regex, message })) }] },
});
const PURE = ["lib/game/**", "lib/fairness/**", "lib/strategy/**"];

export default defineConfig(
  globalIgnores(["**/.next", "dist", "data", "test-results", "**/next-env.d.ts"]),
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  { files: ["public/**"], languageOptions: { globals: globals.serviceworker } },
  { files: TESTS, extends: [ts.configs.recommended] },
  {
    files: ["**/*.ts", "**/*.tsx"],
    ignores: TESTS,
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ["app/**/*.tsx"], extends: [reactHooks.configs.flat.recommended] },
  layer(["app/**"], "Pages and actions reach storage through a use case.", folders("db"), SQL),
  layer(
    ["lib/**"],
    "Use cases know neither the web nor SQL.",
    folders("app", "server", "bin"),
    FRAMEWORK,
    SQL,
  ),
  layer(
    ["db/**"],
    "Storage depends on the pure modules only.",
    folders("app", "server", "bin", ...USE_CASES),
    FRAMEWORK,
  ),
  layer(
    PURE,
    "Pure modules depend on each other only.",
    folders("app", "server", "bin", "db", ...USE_CASES),
    FRAMEWORK,
    SQL,
    "^node:(?!crypto$)",
  ),
  {
    files: PURE,
    ignores: TESTS,
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now", message: "Time is passed in." },
        { object: "Math", property: "random", message: "Dice are passed in." },
      ],
    },
  },
);
