import type { ReactNode } from "react";
import { OWN_FIGURES, type PageProps } from "@/app/_web/paths";
import { signedInVisit } from "@/app/_web/visit";
import { ProfilePage } from "@/app/players/_profile/profile-page";

export default async function OwnFiguresPage({ searchParams }: PageProps): Promise<ReactNode> {
  await signedInVisit(OWN_FIGURES);
  return <ProfilePage asked={await searchParams} />;
}
