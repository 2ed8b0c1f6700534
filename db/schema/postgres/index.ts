// The twin of ../sqlite/, which explains the tables and gives them their types.

export * from "./accounts";
export * from "./clubs";
export * from "./daily";
export * from "./games";
export * from "./jobs";
export * from "./reports";
export * from "./stats";
