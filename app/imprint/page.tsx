import type { ReactNode } from "react";
import { LegalPage } from "@/app/_frame/server-text";

export default function ImprintPage(): ReactNode {
  return <LegalPage name="imprint" />;
}
