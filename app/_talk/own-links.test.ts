import { expect, test } from "vitest";
import { withOwnLinks } from "./own-links";

const marked = (message: string, origin = "https://dice.example.org") =>
  withOwnLinks(message, origin)
    .map(({ text, href }) => (href ? `[${text}→${href.replace(origin, "")}]` : text))
    .join("");

test.each([
  ["Come to https://dice.example.org/games/abc.", "Come to [https://dice.example.org/games/abc→/games/abc]."],
  ["(dice.example.org/clubs/a?join=b)", "([dice.example.org/clubs/a?join=b→/clubs/a?join=b])"],
  ["see:HTTP://Dice.Example.org/, ok", "see:[HTTP://Dice.Example.org/→/], ok"],
  ["来https://dice.example.org/daily玩", "来[https://dice.example.org/daily→/daily]玩"],
])("this server's address is a link in %s", (message, expected) => expect(marked(message)).toBe(expected));

test("a port is part of the address", () => {
  expect(marked("127.0.0.1:3000/daily 127.0.0.1:3001/daily", "http://127.0.0.1:3000")).toBe(
    "[127.0.0.1:3000/daily→/daily] 127.0.0.1:3001/daily",
  );
});

test.each([
  "https://example.org/games/abc",
  "https://dice.example.org.example.com/",
  "https://dice.example.org@example.com/",
  "https://example.com/?to=https://dice.example.org/",
  "https://notdice.example.org",
  "ann@dice.example.org",
  "javascript:alert(1)",
])("%s stays text", (message) => expect(marked(message)).toBe(message));
