import type { ReactNode } from "react";
import type { PageProps } from "@/app/_web/paths";
import { ProfilePage } from "@/app/players/_profile/profile-page";

export default async function PlayerPage({ params, searchParams }: PageProps<"name">): Promise<ReactNode> {
  return <ProfilePage named={decodeURIComponent((await params).name)} asked={await searchParams} />;
}
