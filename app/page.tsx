import type { ReactNode } from "react";
import { Dashboard } from "./_home/dashboard";
import { Welcome } from "./_home/welcome";
import { currentViewer } from "./_web/auth";
import { pageNumber, type PageProps } from "./_web/paths";

export default async function HomePage({ searchParams }: PageProps): Promise<ReactNode> {
  const viewer = await currentViewer();
  return viewer ? <Dashboard viewer={viewer} page={pageNumber(await searchParams)} /> : <Welcome />;
}
