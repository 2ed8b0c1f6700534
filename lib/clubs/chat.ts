import type { ClubChat } from "@/db/queries/club-chats";
import type { NewJob } from "@/db/queries/jobs";
import type { Viewer } from "@/lib/accounts/sessions";
import { chatServiceOf } from "@/lib/base/chat-address";
import type { Context } from "@/lib/base/context";
import { job, type Payloads } from "@/lib/base/job";
import { type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict } from "@/lib/base/retry";
import { closingOf } from "@/lib/core/game/daily";
import { dayAt } from "@/lib/core/game/day";
import { asOwner, clubOf } from "./access";
import { newsFor, postJob } from "./news";

export const CHAT_TOPICS = ["daily", "results", "league"] as const;

export interface ChatCommand extends Pick<ClubChat, "topics"> {
  /** Empty keeps the one that is stored, which no page shows again. */
  readonly address: string;
  readonly language?: string;
}

export interface ChatView extends Pick<ClubChat, "topics" | "language" | "isGone"> {
  readonly host: string;
}

export async function viewChat(
  context: Context,
  viewer: Viewer,
  clubId: string,
): Promise<ChatView | undefined> {
  const isOwner = (await clubOf(context, viewer, clubId))?.ownerId === viewer.id;
  const chat = isOwner ? await context.store.clubChats.of(clubId) : undefined;
  return (
    chat && {
      host: new URL(chat.address).host,
      topics: chat.topics,
      language: chat.language,
      isGone: chat.isGone,
    }
  );
}

export function saveChat(
  context: Context,
  viewer: Viewer,
  clubId: string,
  { address: typed, topics, language = context.language }: ChatCommand,
): Promise<Outcome<null>> {
  const { store, settings, languages } = context;
  return asOwner(context, viewer, clubId, async (club) => {
    const stored = await store.clubChats.of(clubId);
    const address = typed || (stored?.isGone === false && stored.address);
    if (!address) return refuse("webhook-missing", "webhook");
    if (!chatServiceOf(settings, address)) return refuse("webhook-unknown", "webhook");
    if (language && !languages.catalogues.has(language)) return refuse("bad-choice", "language");
    const chat = { clubId, address, topics, language: language ?? null, isGone: false };
    return orConflict(store.clubChats.save(club, chat, [dayJob(clubId, dayAt(context.now()))]));
  });
}

export function removeChat(context: Context, viewer: Viewer, clubId: string): Promise<Outcome<null>> {
  return asOwner(context, viewer, clubId, (club) => orConflict(context.store.clubChats.remove(club)));
}

function dayJob(clubId: string, day: number): NewJob {
  return job("chat-day", { clubId, day }, closingOf(day));
}

/** It posts nothing itself, so that a service that is down holds up no later day. After an outage, the days in between are skipped. */
export async function closeChatDay(context: Context, { clubId, day }: Payloads["chat-day"]): Promise<void> {
  if ((await context.store.clubChats.of(clubId))?.isGone !== false) return;
  await context.store.jobs.add([
    postJob(context, clubId, { topic: "daily", day }),
    dayJob(clubId, Math.max(day + 1, dayAt(context.now()))),
  ]);
}

/** Turns off an address that its service has disowned, and tells the owner. */
export async function giveUpChat(context: Context, chat: ClubChat): Promise<void> {
  const club = await context.store.clubs.byId(chat.clubId);
  if (club)
    await context.store.clubChats.markGone(
      chat,
      newsFor(context, [club.ownerId], { clubId: club.id, kind: "chat-gone", about: null }),
    );
}
