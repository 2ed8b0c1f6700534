/** What the server must know about a path before Next has seen it. */
export interface Route {
  /** People open it, so a broken link to it is repaired and a fault gets a page. */
  readonly isDocument?: true;
  /** The response can be of any size, so it is streamed. */
  readonly isFile?: true;
  /** The response is in the language of the visitor's account, which costs a query. */
  readonly isLocalised?: true;
  /** An open tab sends many such requests, so each counts a tenth against the rate limit. */
  readonly isCheap?: true;
  /** Other sites may post to it. */
  readonly isCrossOrigin?: true;
}

/** The first pattern that matches counts. routes.test.ts holds these to the files in app/ and public/. */
export const ROUTES = {
  next: { pattern: /^\/_/, isFile: true, isCheap: true },
  api: { pattern: /^\/api\//, isCrossOrigin: true },
  poll: { pattern: /^\/poll\//, isLocalised: true, isCheap: true },
  public: { pattern: /^\/[^/]+\.\w+$/, isDocument: true, isFile: true },
  download: {
    pattern: /^\/(settings|owner\/backups|(clubs|daily|games|players)\/[^/]+)\/\w+\.\w+$/,
    isDocument: true,
    isFile: true,
    isLocalised: true,
  },
  page: { pattern: /^/, isDocument: true, isLocalised: true },
} as const satisfies Record<string, Route & { pattern: RegExp }>;

export function routeOf(path: string): Route {
  return Object.values(ROUTES).find(({ pattern }) => pattern.test(path)) ?? ROUTES.page;
}
