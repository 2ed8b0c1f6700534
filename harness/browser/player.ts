import { expect, type Page } from "@playwright/test";
import { HttpPlayer, PASSWORD } from "../http-player";
import { expectedPoints } from "./scoring";

/** Someone with a browser, who keeps their own score. */
export class Player {
  card: Record<string, number> = {};
  /** Any other script error fails the test. */
  expectedError?: RegExp;

  constructor(
    readonly page: Page,
    readonly name: string,
    readonly hasScript: boolean,
    readonly url: string,
  ) {}

  get heading() {
    return this.page.getByRole("heading", { level: 1 });
  }

  get alert() {
    return this.page.locator("main").getByRole("alert");
  }

  get total() {
    return Object.values(this.card).reduce((a, b) => a + b, 0);
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp) {
    return this.page.getByRole("link", { name, exact: true });
  }

  die(position: number) {
    return this.page.locator(`[name=hold][value="${position}"]`);
  }

  get drawer() {
    return this.page.getByRole("dialog");
  }

  /** Taps the link of a drawer over the board: the menu's, the talk's, or a player's face. */
  async openDrawer(name: string) {
    await this.closeDrawer();
    await this.page.getByRole("link", { name }).first().click();
    await expect(this.drawer).toBeVisible();
  }

  async closeDrawer() {
    if (await this.drawer.isVisible()) await this.drawer.getByRole("link", { name: "Close" }).click();
    await expect(this.drawer).toBeHidden();
  }

  async open(path: string) {
    const response = await this.page.goto(path);
    await this.hydrated();
    return response!;
  }

  async follow(name: string | RegExp) {
    await Promise.all([this.page.waitForEvent("load"), this.link(name).click()]);
    await this.hydrated();
  }

  /** Next adds its route announcer once React has taken over the page. */
  async hydrated() {
    if (this.hasScript) await this.page.locator("next-route-announcer").waitFor({ state: "attached" });
  }

  /** The same account without the browser, to get through the part of a game that a test is not about. */
  async overHttp() {
    const player = new HttpPlayer(this.url);
    player.cookie = (await this.page.context().cookies())
      .map(({ name, value }) => `${name}=${value}`)
      .join("; ");
    return player;
  }

  /** Takes over the session of a player without a browser. */
  async adopt({ cookie }: HttpPlayer) {
    const [name, value] = cookie.split("=");
    await this.page.context().addCookies([{ name, value, url: this.url, httpOnly: true, sameSite: "Lax" }]);
  }

  async signUp() {
    await this.page.getByLabel("Username").fill(this.name);
    await this.page.getByLabel("Password").fill(PASSWORD);
    await this.button("Create account").click();
  }

  async signIn(name = this.name, password = PASSWORD) {
    await this.page.getByLabel("Username").fill(name);
    await this.page.getByLabel("Password").fill(password);
    await this.button("Sign in").click();
  }

  /** Taps the radio buttons with these names and values. */
  async choose(choices: Record<string, string>) {
    for (const [name, value] of Object.entries(choices))
      await this.page.locator(`[name=${name}][value="${value}"]`).check();
  }

  /** Opens a new game, which the player starts. */
  async createGame(choices: Record<string, string>) {
    const game = await (await this.overHttp()).createGame({ starter: "me", ...choices });
    await this.open(game);
    return game;
  }

  /** The same through the browser's form. */
  async createGameByForm(choices: Record<string, string>) {
    await this.open("/games/new");
    if (await this.page.getByLabel("Draw lots").isHidden()) await this.page.getByText("More options").click();
    await this.choose({ starter: "me", ...choices });
    await this.button("Create game").click();
    await this.page.waitForURL(/games\/\w{20}/);
    return new URL(this.page.url()).pathname;
  }

  async join(path: string) {
    await this.open(path);
    await this.button("Join game").click();
    await expect(this.button("Join game")).toBeHidden();
  }

  /** Without JavaScript, news comes only with a new page. */
  async catchUp() {
    if (!this.hasScript) await this.page.goto(new URL(this.page.url()).pathname);
  }

  async dice() {
    return /\d \d \d \d \d/
      .exec((await this.heading.textContent())!)![0]
      .split(" ")
      .map(Number);
  }

  async roll(left: "2 rolls" | "1 roll" | "no rolls") {
    await this.button(/^Roll/).click();
    await expect(this.heading).toHaveText(new RegExp(`^Your turn: \\d \\d \\d \\d \\d, ${left} left$`));
    return this.dice();
  }

  /** Checks every offer on the card against its own sums, and takes the best. */
  async score() {
    const points = expectedPoints(await this.dice());
    const open = Object.keys(points).filter((name) => !(name in this.card));
    const label = (name: string) => `${name}, ${points[name]} point${points[name] === 1 ? "" : "s"}`;
    const offers = this.page.locator("button[name=category]");
    expect(
      await offers.evaluateAll((buttons) => buttons.map((button) => button.getAttribute("aria-label"))),
    ).toEqual(open.map(label));

    const best = open.reduce((a, b) => (points[b] > points[a] ? b : a));
    const mustConfirm = points[best] === 0 && !(await this.heading.textContent())!.includes("no rolls left");
    await this.page.getByLabel(label(best), { exact: true }).click();
    if (mustConfirm) await this.button("Yes, score 0").click();
    await expect(offers).toHaveCount(0);
    this.card[best] = points[best];
  }

  /** Writes a staged turn on the card, by its own sums. */
  note(category: string, dice: number[]) {
    const [name, points] = Object.entries(expectedPoints(dice)).find(
      ([label]) => label.toLowerCase().replaceAll(" ", "-") === category,
    )!;
    this.card[name] = points;
  }

  async playTurn(rolls: 1 | 3 = 1) {
    await expect(this.heading).toHaveText("Your turn: Not rolled yet, 3 rolls left");
    const first = await this.roll("2 rolls");
    if (rolls === 3) {
      for (const position of [0, 3]) await this.die(position).check();
      await this.roll("1 roll");
      await expect(this.page.locator("[name=hold]:checked")).toHaveCount(2);
      const last = await this.roll("no rolls");
      expect([last[0], last[3]]).toEqual([first[0], first[3]]);
    }
    await this.score();
  }
}
