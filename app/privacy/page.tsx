import type { ReactNode } from "react";
import { LegalPage } from "@/app/_frame/server-text";

export default function PrivacyPage(): ReactNode {
  return <LegalPage name="privacy" />;
}
