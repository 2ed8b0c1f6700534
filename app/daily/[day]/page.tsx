import type { ReactNode } from "react";
import { NotFound } from "@/app/_frame/not-found";
import type { PageProps } from "@/app/_web/paths";
import { Day } from "../day";
import { dayNumber } from "../forms";

export default async function DayPage({ params }: PageProps<"day">): Promise<ReactNode> {
  const { data } = dayNumber.safeParse((await params).day);
  return data === undefined ? <NotFound what="day" /> : <Day number={data} />;
}
