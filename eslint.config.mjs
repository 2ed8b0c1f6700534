import { readFileSync } from "node:fs";
import js from "@eslint/js";
import i18next from "eslint-plugin-i18next";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import ts from "typescript-eslint";

const TESTS = ["**/*.test.ts", "e2e/**", "harness/{browser,services,unit}/**"];

const QUERY_COLLECTIONS = readFileSync(new URL("db/store.ts", import.meta.url), "utf8").match(/\w+Queries/g);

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
  {
    files: ["db/queries/**", "db/store.ts"],
    ignores: TESTS,
    rules: {
      // Each query is annotated where it is written. A type for their collection would only say it all again.
      "@typescript-eslint/explicit-function-return-type": [
        "error",
        { allowExpressions: true, allowedNames: ["createStore", ...QUERY_COLLECTIONS] },
      ],
    },
  },
  {
    files: ["db/queries/**"],
    ignores: ["db/queries/game-writes.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "CallExpression[callee.property.name=/^(insert|update|delete)$/][arguments.0.name=/^(games|seats|moves)$/]",
          message: "Only game-writes.ts writes a game.",
        },
      ],
    },
  },
  {
    files: ["app/**/*.tsx"],
    extends: [reactHooks.configs.flat.recommended],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "JSXOpeningElement[name.name='form'] > JSXAttribute[name.name='action'] > JSXExpressionContainer > Identifier[name=/action$/i]",
          message: "Use Form or ButtonForm, which keep the page when the request fails.",
        },
      ],
    },
  },
  {
    files: ["app/**/*.tsx"],
    plugins: { i18next },
    rules: {
      // Every word that a player reads is in messages/.
      "i18next/no-literal-string": [
        "error",
        {
          mode: "jsx-only",
          "jsx-attributes": {
            include: [
              "aria-label",
              "alt",
              "title",
              "label",
              "hint",
              "placeholder",
              "text",
              "link",
              "caption",
              "step",
              "columns",
            ],
          },
          callees: { exclude: ["t", "t\\.rich", "linkTo", "inTimeZone", "withQuery", "has", "get"] },
          words: { exclude: [/^\P{L}*$/u] },
        },
      ],
    },
  },
  {
    files: ["lib/core/**"],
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
