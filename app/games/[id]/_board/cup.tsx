import type { ReactNode } from "react";

export function Cup(): ReactNode {
  return (
    <svg viewBox="0 0 74 80" aria-hidden>
      <path d="M7 12l9 58q21 12 42 0l9-58z" fill="#7a4420" />
      <path d="M7 12l9 58q6 4 12 5l-5-58z" fill="#96582b" />
      <path
        d="M10 27q27 13 54 0M15 62q22 12 44 0"
        fill="none"
        stroke="#e9c58a"
        strokeWidth="1.6"
        strokeDasharray="4 3"
      />
      <ellipse cx="37" cy="12" rx="30" ry="9" fill="#2c1608" stroke="#b87a40" strokeWidth="3" />
    </svg>
  );
}
