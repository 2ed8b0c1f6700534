import type { GameRecord } from "@/lib/core/fairness/record";

export const PASSWORD = "five dice, one cup";

export type FormFields = Readonly<Record<string, string | readonly string[]>>;

const ENTITIES: Readonly<Record<string, string>> = {
  "&quot;": '"',
  "&#x27;": "'",
  "&lt;": "<",
  "&gt;": ">",
  "&amp;": "&",
};

/** The hidden fields of the form that holds `marker`, such as a button's label. */
export function hiddenFields(html: string, marker: string): Record<string, string> {
  const form = html.match(/<form.*?<\/form>/gs)?.find((candidate) => candidate.includes(marker));
  if (!form)
    throw new Error(
      `The page has no form with ${marker}: ${/<h1.*?<\/h1>/s.exec(html)?.[0] ?? html.slice(0, 200)}`,
    );
  const inputs = [...form.matchAll(/<input type="hidden" name="([^"]+)"(?: value="([^"]*)")?/g)];
  return Object.fromEntries(
    inputs.map(([, name = "", value = ""]) => [
      name,
      value.replace(/&[#\w]+;/g, (entity) => ENTITIES[entity] ?? entity),
    ]),
  );
}

/** A player whose browser has no JavaScript: it fetches pages and posts their forms, and nothing more. */
export class HttpPlayer {
  cookie = "";

  constructor(public url: string) {}

  get(path: string): Promise<Response> {
    return fetch(this.url + path, { headers: { cookie: this.cookie }, redirect: "manual" });
  }

  async page(path: string): Promise<string> {
    const response = await this.get(path);
    if (response.status !== 200) throw new Error(`${path} answered ${response.status}`);
    return response.text();
  }

  async record(gamePath: string): Promise<GameRecord> {
    return JSON.parse(await this.page(`${gamePath}/record.json`)) as GameRecord;
  }

  async post(
    path: string,
    fields: FormFields,
    headers: Readonly<Record<string, string>> = {},
  ): Promise<Response> {
    const body = new FormData();
    for (const [name, values] of Object.entries(fields))
      for (const value of [values].flat()) body.append(name, value);
    const response = await fetch(this.url + path, {
      method: "POST",
      body,
      headers: { cookie: this.cookie, origin: this.url, ...headers },
      redirect: "manual",
    });
    this.cookie =
      response.headers
        .getSetCookie()
        .find((cookie) => cookie.includes("mini-dice.session="))
        ?.split(";")[0] ?? this.cookie;
    return response;
  }

  /** Posts a form and gives the path that it leads to. */
  async send(path: string, fields: FormFields): Promise<string> {
    const response = await this.post(path, fields);
    await response.arrayBuffer();
    const location = response.headers.get("location");
    if (!location) throw new Error(`A form on ${path} answered ${response.status}`);
    return location.replace(/#.*/, "");
  }

  async submit(path: string, marker: string, fields: FormFields = {}): Promise<string> {
    return this.send(path, { ...hiddenFields(await this.page(path), marker), ...fields });
  }

  async signUp(username: string): Promise<this> {
    await this.submit("/sign-up", "Create account", { username, password: PASSWORD });
    return this;
  }

  async reportName(name: string): Promise<void> {
    const path = `/report?player=${encodeURIComponent(name)}`;
    const box = /<input type="checkbox"[^>]* name="(\w+)"[^>]* value="(\w+)"/.exec(await this.page(path));
    await this.submit(path, "Send report", { [box?.[1] ?? ""]: box?.[2] ?? "" });
  }

  createGame(fields: FormFields): Promise<string> {
    return this.submit("/games/new", "Create game", fields);
  }
}

/** The form of a legal move on this page, if it is the player's turn: three rolls, then the first open category. */
export function nextMove(html: string): FormFields | undefined {
  if (!html.includes('aria-keyshortcuts="R"')) return undefined;
  const fields = hiddenFields(html, 'name="moveCount"');
  const category =
    html.includes(">No rolls left") &&
    /<button(?=[^>]* name="category")[^>]* value="([^"]+)"/.exec(html)?.[1];
  return category ? { ...fields, category } : fields;
}

/** Makes moves for each player in turn until none has one. */
export async function playOut(gamePath: string, players: readonly HttpPlayer[]): Promise<void> {
  for (let hasMoved = true; hasMoved;) {
    hasMoved = false;
    for (const player of players) {
      for (let move; (move = nextMove(await player.page(gamePath))); hasMoved = true) {
        const landing = await player.send(gamePath, move);
        if (landing !== gamePath) throw new Error(`A legal move led to ${landing}`);
      }
    }
  }
}

/** The stage that a tab holds after it has loaded this board. */
export function stageIn(page: string): string {
  const stage = /stage\\*":\\*"([\w-]{12})/.exec(page)?.[1];
  if (!stage) throw new Error("The page has no board");
  return stage;
}
