"use client";

import type { ComponentProps, ReactNode } from "react";
import { useInBrowser } from "@/app/_ui/use-in-browser";

/** Leads to a place on this page. Without JavaScript it goes by way of `path`, so that the server hears of it. */
export function AnchorLink({
  anchor,
  path,
  ...link
}: ComponentProps<"a"> & { anchor: string; path: string }): ReactNode {
  return <a {...link} href={useInBrowser(() => true) ? anchor : path + anchor} />;
}
