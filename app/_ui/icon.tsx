import type { ReactNode } from "react";

/** These are in the board's script. Those that only pages show are in page-icon.tsx. */
export const PATHS = {
  back: "M15 5l-7 7 7 7",
  bell: "M6 17V11a6 6 0 0112 0v6l2 2H4zM10 22h4",
  bulb: "M9 18h6M10 21h4M8 14a6 6 0 118 0l-1 2H9z",
  close: "M6 6l12 12M18 6L6 18",
  cup: "M8 21h8m-4-5v5M7 4h10v7a5 5 0 0 1-10 0zm0 2H3v2a4 4 0 0 0 4 4m10-6h4v2a4 4 0 0 1-4 4",
  flag: "M5 21V4h13l-3 4 3 4H5",
  grid: "M4 4h16v16H4zM4 10h16M10 4v16M15 4v16",
  house: "M4 11l8-7 8 7M6 10v10h12V10",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
  longStairs: "M1 21h4.5v-4.5H10V12h4.5V7.5H19V3h4",
  more: "M4 12a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0m7 0a1 1 0 102 0 1 1 0 10-2 0",
  mute: "M6 17V11a6 6 0 0112 0v6l2 2H4zM10 22h4M3 3l18 18",
  pencil: "M4 20l1-5L16 4l4 4L9 19z",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7M2 20a7 7 0 0114 0M16 4.5a3.5 3.5 0 010 6M18.5 14.5A7 7 0 0122 20",
  person: "M12 12a4 4 0 100-8 4 4 0 000 8M4 21a8 8 0 0116 0",
  phone: "M7 3h10v18H7zM12 18h0",
  screen: "M3 5h18v12H3zM8 21h8",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  shortStairs: "M4 18h5v-5h5V8h5",
  sound: "M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 010 8",
  star: "M12 3l2.7 6 6.3.6-4.8 4.2 1.5 6.4L12 16.8l-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
  talk: "M4 5h16v11H10l-5 4v-4H4z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): ReactNode {
  return iconOf(PATHS[name]);
}

export function iconOf(path: string): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
