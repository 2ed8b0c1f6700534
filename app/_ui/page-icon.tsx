import type { ReactNode } from "react";
import { iconOf, PATHS } from "./icon";

const PAGE_PATHS = {
  ...PATHS,
  bot: "M5 9h14v11H5zM12 9V4M9.5 14v1M14.5 14v1",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v4M16 3v4",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  die: "M7 3h10a4 4 0 014 4v10a4 4 0 01-4 4H7a4 4 0 01-4-4V7a4 4 0 014-4M8 8h0M12 12h0M16 16h0",
  plus: "M12 5v14M5 12h14",
  sliders:
    "M4 7h8m5 0h3M4 17h3m5 0h8M12 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M7 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  sun: "M12 16a4 4 0 100-8 4 4 0 000 8M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M19 5l-1.5 1.5M5 19l1.5-1.5M19 19l-1.5-1.5",
  search: "M10.5 17a6.5 6.5 0 100-13 6.5 6.5 0 000 13M15.5 15.5L21 21",
};

export type PageIconName = keyof typeof PAGE_PATHS;

export function PageIcon({ name }: { name: PageIconName }): ReactNode {
  return iconOf(PAGE_PATHS[name]);
}
