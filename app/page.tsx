import type { ReactNode } from "react";
import { Dashboard } from "./_home/dashboard";
import { Welcome } from "./_home/welcome";
import type { PageProps } from "./_web/paths";
import { visit } from "./_web/visit";

export default async function HomePage({ searchParams }: PageProps): Promise<ReactNode> {
  const { viewer } = await visit();
  return viewer ? <Dashboard viewer={viewer} query={await searchParams} /> : <Welcome />;
}
