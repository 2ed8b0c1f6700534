// Times are UTC milliseconds. Nothing cascades: history outlives accounts.

export * from "./accounts";
export * from "./clubs";
export * from "./daily";
export * from "./door";
export * from "./games";
export * from "./jobs";
export * from "./reports";
export * from "./stats";
export * from "./owner";
export * from "./practice";
