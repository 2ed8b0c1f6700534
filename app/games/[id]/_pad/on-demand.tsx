"use client";

import dynamic from "next/dynamic";

// Only a score pad loads these, and their styles.
export const Pad = dynamic(async () => (await import("./keys")).PadKeys);
export const CorrectionSheet = dynamic(async () => (await import("./sheet")).ValueSheet);
