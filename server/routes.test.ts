import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { routeOf, ROUTES } from "./routes";

const kindOf = (path: string) => Object.entries(ROUTES).find(([, route]) => route === routeOf(path))?.[0];

/** The paths that app/ serves from files of this name. Each parameter looks like a file's name, as a player's can. */
const pathsOf = (name: string) =>
  readdirSync("app", { recursive: true, encoding: "utf8" })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => new RegExp(`/${name}\\.tsx?$`).test(file))
    .map((file) => file.replace(/\/[^/]+$/, "") || "/")
    .map((route) => [route, route.replace(/\[\w+\]/g, "ann.png")]);

test.each(pathsOf("page"))("%s is a page", (_, path) => {
  expect(kindOf(path)).toBe("page");
});

test.each(pathsOf("route"))("%s has the kind that its folder names", (route, path) => {
  // The handlers that are left only redirect, and people open them as they do pages.
  const kind = /^\/(api|poll)\//.exec(route)?.[1] ?? (route.includes(".") ? "download" : "page");
  expect(kindOf(path)).toBe(kind);
});

test.each(readdirSync("public"))("/%s is a public file", (name) => {
  expect(kindOf(`/${name}`)).toBe("public");
});
