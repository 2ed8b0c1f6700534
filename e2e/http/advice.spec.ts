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

test("a joker's 100 on either card counts for the win, in the API and on the page", async ({ server }) => {
  const open = ALL_BUT_YAHTZEE.replace("chance:20", "yahtzee:50");
  const asked = `rules=classic&dice=66665&rollsLeft=0&filled=${open}`;
  const theirs = `opponent=${open},chance:20`;
  const chanceIn = async (query: string) =>
    (await (await fetch(`${server.url}/api/advice?${query}`)).json()).win.chance;
  expect([
    await chanceIn(`${asked}&${theirs}`),
    await chanceIn(`${asked}&${theirs},joker-bonus:100`),
    await chanceIn(`${asked},joker-bonus:100&${theirs},joker-bonus:100`),
  ]).toEqual([1, 0, 1]);

  const page = async (query: string) => (await fetch(`${server.url}/advisor?${asked}&${query}`)).text();
  const boxes = `${open},chance:20`.replace(/([\w-]+):(\d+),?/g, "opponent-$1=$2&");
  expect(await page(`${boxes}opponent-joker-bonus=100`)).toContain("Your chance of winning is 0%.");
  expect(await page("opponent-twos=3")).toContain("The opponent’s card: Twos cannot hold “3”.");
});

test("house rules are solved for the first question, and switches that equal a name are that rule set", async ({
  server,
}) => {
  const ask = async (rules: string) => {
    const filled = "filled=fours:12,yahtzee:50";
    return (await fetch(`${server.url}/api/advice?rules=${rules}&dice=44444&rollsLeft=0&${filled}`)).json();
  };
  expect((await ask("house&joker=free&extraBonus=50")).points).toMatchObject({
    ones: 0,
    "large-straight": 40,
  });
  expect(await ask("house&upperBonus=35&extraBonus=50&joker=any")).toEqual(await ask("kniffel"));
  expect(
    [await ask("house&extraBonus=75"), await ask("house&jokr=free"), await ask("yahtzy")].map(
      ({ error }) => error,
    ),
  ).toEqual([
    "extraBonus: This switch can be 0, 50 or 100.",
    "jokr: There is no such switch. Use upperBonus, extraBonus, joker or fiveAlikeHouse.",
    "rules: Choose one of mini-dice, classic, yatzy, kniffel, yacht, house.",
  ]);
});
