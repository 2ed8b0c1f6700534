import { expect, test } from "@/harness/browser/fixtures";
import { stage } from "@/harness/browser/staging";
import { accepted } from "@/harness/drive";
import { HttpPlayer } from "@/harness/http-player";
import { DAY } from "@/lib/base/time";
import { play } from "@/lib/core/game/play";

const text = (html: string) => html.replace(/<script.*?<\/script>/gs, "").replace(/<[^>]+>/g, "");

async function seated({ url }: { url: string }, ...names: string[]) {
  const players = await Promise.all(names.map((name) => new HttpPlayer(url).signUp(name)));
  const game = await players[0].createGame({ players: String(names.length), starter: "me", deadline: "1" });
  for (const player of players.slice(1)) await player.submit(game, "Join game");
  return { game, players };
}

test("an alert's link to an open table asks to sign in, and offers no second seat", async ({
  httpPlayer,
}) => {
  const ann = await httpPlayer("Ann");
  const game = await ann.createGame({ players: "open" });
  const page = await new HttpPlayer(ann.url).page(`${game}?seat=mine`);
  expect([page.includes("Sign in to take your turn"), page.includes("Join game")]).toEqual([true, false]);
  expect(await ann.page(`${game}?seat=mine`)).toContain("Roll the dice");
});

test("the board says why a player is out, and why another scored nothing", async ({ server }) => {
  const { game, players } = await seated(server, "Misser", "Quitter", "Stayer", "Onlooker");
  await players[1].submit(`${game}/resign`, "Yes, resign");
  await stage(server, game, (stored) =>
    stored.state.current === 0 ? accepted(play(stored, { type: "miss", seat: 0 })) : stored,
  );
  const news = text(/aria-label="News".*?<\/ul>/s.exec(await players[2].page(game))![0]);
  expect(news).toMatch(/Quitter resigned\.Misser ran out of time and got 0 in Ones\.$/);
});

test("a finished game's last message is read by opening the game", async ({ server }) => {
  const { game, players } = await seated(server, "Reader", "Writer");
  await players[1].submit(`${game}/resign`, "Yes, resign");
  await players[1].submit(game, "Send", { text: "Well played" });
  expect(await players[0].page("/")).toContain("New messages");
  await players[0].page(game);
  expect(await players[0].page("/")).not.toContain("New messages");
});

test("during a holiday, home names the game whose clock runs", async ({ server }) => {
  const { game, players } = await seated(server, "Traveller", "Waiter");
  await players[0].submit("/holiday", "Start my holiday", {
    until: new Date(Date.now() + 3 * DAY).toISOString().slice(0, 10),
  });
  expect(text(await players[0].page("/"))).toContain("Your clocks are stopped.");
  await players[0].submit(game, "Roll");
  for (const path of ["/", "/holiday"])
    expect(text(await players[0].page(path))).toContain("Your clock runs only here:With Waiter");
});

test("a club's owner is asked about a member whose name runs the other way", async ({ httpPlayer }) => {
  const [ann, ahmad] = [await httpPlayer("Ann"), await httpPlayer("أحمد")];
  const club = await ann.submit("/clubs/new", 'name="name"', { name: "Rollers" });
  await ahmad.submit(club, "Join club");
  const question = /href="([^"]+confirm\/remove[^"]+)"/.exec(await ann.page(`${club}/manage`))![1];
  expect(await ann.submit(question, 'name="player"')).toBe(`${club}?notice=member-removed`);
});

test("a blocked player's profile offers no invitation", async ({ httpPlayer, server }) => {
  const ann = await httpPlayer("Ann");
  await new HttpPlayer(server.url).signUp("Pest");
  const offersInvitation = async () => (await ann.page("/players/Pest")).includes("/games/new?invite=Pest");
  expect(await offersInvitation()).toBe(true);
  await ann.submit("/players/Pest", "Block", { blocked: "yes" });
  expect(await offersInvitation()).toBe(false);
});
