export type HappeningKind = "missed" | "put-out" | "removed" | "declined" | "cancelled" | "began-without";
