import { hiddenFields } from "./http-player";

export interface Landing {
  readonly url: URL;
  readonly status: number;
  readonly html: string;
}

/** A browser without a screen: it keeps each host's cookies, whatever the port, and follows redirects. */
export class CookieBrowser {
  readonly jars = new Map<string, Map<string, string>>();
  /** Every answer that it has had. */
  readonly answers: Response[] = [];

  jar(hostname = "127.0.0.1"): Map<string, string> {
    const jar = this.jars.get(hostname) ?? new Map<string, string>();
    this.jars.set(hostname, jar);
    return jar;
  }

  /** One request. */
  async ask(url: URL | string, headers: Record<string, string> = {}, body?: BodyInit): Promise<Response> {
    const { hostname, origin } = new URL(url);
    const jar = this.jar(hostname);
    const cookie = Array.from(jar, (pair) => pair.join("=")).join("; ");
    const response = await fetch(url, {
      redirect: "manual",
      headers: { cookie, ...(body && { origin }), ...headers },
      ...(body && { method: "POST", body }),
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name = "", value] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    this.answers.push(response);
    return response;
  }

  async open(url: URL | string, headers?: Record<string, string>, body?: BodyInit): Promise<Landing> {
    const response = await this.ask(url, headers, body);
    const [html, location] = [await response.text(), response.headers.get("location")];
    return location
      ? this.open(new URL(location, url))
      : { url: new URL(url), status: response.status, html };
  }

  /** Sends the form of ours that holds `marker`, from a page that may have been open for a while. */
  submit(
    { url, html }: Landing,
    marker: string,
    fields: Record<string, string> = {},
    headers: Record<string, string> = {},
  ): Promise<Landing> {
    const body = new FormData();
    for (const [name, value] of Object.entries({ ...hiddenFields(html, marker), ...fields }))
      body.set(name, value);
    return this.open(url, headers, body);
  }

  /** The name of the account that is signed in. */
  async nameAt(site: string): Promise<string | undefined> {
    return /href="\/players\/([^"]+)"/.exec((await this.open(`${site}/`)).html)?.[1];
  }

  /** The size of the largest headers that a site has sent. */
  largestHeaders(site: string): number {
    const sizes = this.answers
      .filter(({ url }) => url.startsWith(site))
      .map(({ headers }) => Array.from(headers, (header) => `${header.join(": ")}\r\n`).join("").length);
    return Math.max(...sizes);
  }
}
