import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type FormFields, hiddenFields, PASSWORD } from "../http-player";
import { seededNumbers } from "../seeded";
import { PatientPlayer } from "./patient-player";

export const KINDS = ["ordinary", "guest", "pad", "daily", "league"] as const;
type Kind = (typeof KINDS)[number];

export interface Acknowledged {
  readonly kind: Kind;
  readonly game: string;
  /** The seat's number, or its player's name where a league has seated them. */
  readonly seat: number | string;
  readonly moveCount: number;
  /** "roll", "undo", a category, or the dice that were entered. */
  readonly move: string;
  /** Its first answer was lost. */
  readonly isResent: boolean;
}

interface Chair extends Pick<Acknowledged, "kind" | "game" | "seat"> {
  readonly player: PatientPlayer;
}

interface Club {
  readonly path: string;
  readonly owner: PatientPlayer;
  readonly members: ReadonlyMap<string, PatientPlayer>;
}

/** One game of each kind at a time, over HTTP, through whatever happens to the server. */
export class MixedLoad extends EventEmitter<{ acknowledged: []; "last-box": [] }> {
  readonly acknowledged: Acknowledged[] = [];
  private readonly stopping = new AbortController();
  private readonly below = seededNumbers("moves");

  constructor(
    private readonly url: string,
    private readonly clubNames: readonly string[] = ["North"],
  ) {
    super();
  }

  /** Resolves after `stop`, once every form that was sent has its answer. Rejects at the first wrong answer. */
  async play(): Promise<void> {
    const [ann, bob] = [await this.visitor().signUp("Ann"), await this.visitor().signUp("Bob")];
    const clubs: Club[] = [];
    for (const name of this.clubNames) clubs.push(await this.foundClub(name));
    const routines = [
      () => this.ordinaryGame(ann, bob),
      () => this.guestGame(),
      () => this.scorePad(),
      () => this.dailyGame(),
      () => this.leagues(clubs),
    ];
    await Promise.all(
      routines.map(async (routine) => {
        while (!this.stopping.signal.aborted) await routine();
      }),
    ).finally(() => this.stop());
  }

  stop(): void {
    this.stopping.abort();
  }

  private visitor(): PatientPlayer {
    return new PatientPlayer(this.url);
  }

  private async ordinaryGame(host: PatientPlayer, other: PatientPlayer): Promise<void> {
    const game = await host.createGame({ players: "2" });
    await other.submit(game, "Join game");
    const chairs = [host, other].map((player, seat): Chair => ({ kind: "ordinary", game, seat, player }));
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (const chair of chairs) if (await this.playOn(chair)) hasMoved = true;
    }
  }

  /** Against a bot. Every other guest then turns out to be Ann, whose statistics take the game in. */
  private async guestGame(): Promise<void> {
    const player = this.visitor();
    await this.playOn({ kind: "guest", game: await player.submit("/", "Play now"), seat: 0, player });
    if (this.below(2) === 0)
      await player.submit("/sign-in", "Sign in", { username: "Ann", password: PASSWORD });
  }

  private async scorePad(): Promise<void> {
    const player = this.visitor();
    const game = await player.submit("/table", 'name="names"', { names: "Gran, Kit", dice: "real" });
    await this.playOn({ kind: "pad", game, seat: 0, player });
  }

  private async dailyGame(): Promise<void> {
    const player = this.visitor();
    await this.playOn({ kind: "daily", game: await player.submit("/daily", "Play today"), seat: 0, player });
  }

  private async foundClub(name: string): Promise<Club> {
    const owner = await this.visitor().signUp(name);
    const path = await owner.submit("/clubs/new", "Create club", { name });
    const members = new Map([[name, owner]]);
    for (const other of [`${name}erly`, `${name}ward`]) {
      const member = await this.visitor().signUp(other);
      await member.submit(path, "Join club");
      members.set(other, member);
    }
    return { path, owner, members };
  }

  /** Stays with a club for as long as it has a card to play. */
  private async leagues(clubs: readonly Club[]): Promise<void> {
    for (const club of clubs) while (!this.stopping.signal.aborted && (await this.playRound(club)));
    await sleep(200);
  }

  private async playRound({ path, owner, members }: Club): Promise<boolean> {
    if ((await owner.page(path)).includes(`${path}/leagues/new`)) {
      await owner.submit(`${path}/leagues/new`, "Open for sign-ups");
      for (const member of members.values()) await member.submit(path, "Sign up for the league");
      await owner.submit(path, "Start league");
    }
    let hasMoved = false;
    for (const [seat, player] of members) {
      // The home page lists first the games that wait for its player.
      const game = /\/games\/(?!new)\w+/.exec(await player.page("/"))?.[0];
      if (game && (await this.playOn({ kind: "league", game, seat, player }))) hasMoved = true;
    }
    return hasMoved;
  }

  /** Moves for as long as the page offers a move. Gives whether it did. */
  private async playOn({ player, ...chair }: Chair): Promise<boolean> {
    for (let hasMoved = false; ; hasMoved = true) {
      const page = await player.page(chair.game);
      const open = [...page.matchAll(/<button(?=[^>]* name="category")[^>]* value="([^"]+)"/g)].flatMap(
        ([, category]) => category ?? [],
      );
      const choice = !this.stopping.signal.aborted && this.choose(page, open);
      if (!choice) return hasMoved;

      const form = hiddenFields(page, 'name="moveCount"');
      if (open.length === 1 && choice.move === open[0]) this.emit("last-box");
      const landing = await player.send(chair.game, { ...form, ...choice.fields });
      const isResent = player.sendings > 1;
      // A form that comes again too late to be a double tap is told that the game has moved on.
      if (landing !== chair.game && !(isResent && landing.includes("notice=stale-move")))
        throw new Error(`A legal move led to ${landing}`);
      this.acknowledged.push({ ...chair, moveCount: Number(form.moveCount), move: choice.move, isResent });
      this.emit("acknowledged");
    }
  }

  /** Turns are short, so that many games end. */
  private choose(page: string, open: readonly string[]): { move: string; fields: FormFields } | undefined {
    const isPad = page.includes('name="enter"');
    if (!isPad && !page.includes('aria-keyshortcuts="R"')) return undefined;
    const isWhim = this.below(6) === 0;
    if (isWhim && /<button(?![^>]* disabled)[^>]* name="undo"/.test(page))
      return { move: "undo", fields: { undo: "yes" } };
    const category = open[this.below(open.length)];
    if (category && (!isWhim || page.includes(">No rolls left")))
      return { move: category, fields: { confirm: category } };
    if (!isPad) return { move: "roll", fields: {} };
    const dice = Array.from({ length: 5 }, () => 1 + this.below(6)).join("");
    return { move: dice, fields: { dice } };
  }
}
