import { expect, test } from "@/harness/browser/fixtures";

const ALL_BUT_YAHTZEE =
  "ones:3,twos:6,threes:9,fours:12,fives:15,sixes:18,three-of-a-kind:20,four-of-a-kind:0," +
  "full-house:25,small-straight:30,large-straight:40,chance:20";

test("advice against an opponent adds the win, and leaves the rest as it is", async ({ server }) => {
  const ask = async (query: string) => (await fetch(`${server.url}/api/advice?${query}`)).json();
  const alone = await ask("dice=66661&rollsLeft=1");
  const { win, ...rest } = await ask("dice=66661&rollsLeft=1&opponent=");
  expect(alone).not.toHaveProperty("win");
  expect(rest).toEqual(alone);
  expect(win).toMatchObject({ best: { keep: [6, 6, 6, 6] }, exact: false });

  // One more six ties with a full card.
  const last = await ask(
    `dice=66661&rollsLeft=1&filled=${ALL_BUT_YAHTZEE}&opponent=${ALL_BUT_YAHTZEE},yahtzee:50`,
  );
  expect(last.win).toEqual({ best: { keep: [6, 6, 6, 6] }, chance: expect.closeTo(1 / 12, 9), exact: true });
});

test("a bad opponent's card is refused by name", async ({ server }) => {
  const refused = await fetch(`${server.url}/api/advice?dice=12346&rollsLeft=2&opponent=yahtzee:49`);
  expect([refused.status, await refused.json()]).toEqual([
    400,
    { error: "opponent: Yahtzee cannot hold “49”. It can hold 0 or 50." },
  ]);
});
