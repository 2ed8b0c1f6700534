import type { ReactNode } from "react";
import { Day } from "./day";

export default function DailyPage(): ReactNode {
  return <Day />;
}
