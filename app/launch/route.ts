import { redirect } from "next/navigation";
import { isFirstLaunch, noteLaunch } from "@/app/_web/cookies";
import { visit } from "@/app/_web/visit";
import { copySession } from "@/lib/accounts/sessions";

/** Where the home-screen app starts. An iPhone gives it a copy of Safari's cookies once, and they part from then on. */
export async function GET(): Promise<never> {
  const { context, viewer } = await visit();
  if (await isFirstLaunch()) await noteLaunch(viewer && (await copySession(context, viewer)));
  redirect("/");
}
