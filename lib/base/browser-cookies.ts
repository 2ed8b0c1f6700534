/** The browser's time zone. A script writes it, as no header says it. */
export const ZONE_COOKIE = "mini-dice.zone";
