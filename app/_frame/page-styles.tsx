"use client";

import dynamic from "next/dynamic";

/**
 * Links the styles of all pages but the board. A game's lobby, board and result are one route, and Next gives a route
 * every style that it imports statically. These get a sheet of their own, which is linked only where this is rendered.
 */
export const PageStyles = dynamic(() => import("./page-sheet"));
