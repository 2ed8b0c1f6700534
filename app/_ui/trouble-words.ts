"use client";

import { createContext } from "react";

/** Next gives its error page no props of ours, so the layout hands it its sentences this way. */
export const TroubleWords = createContext({ title: "", heading: "", text: "", retry: "" });
