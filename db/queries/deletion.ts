import { eq, inArray, or } from "drizzle-orm";
import type { Database } from "../engine/database";
import { eraseTypedSteps } from "./game-writes";
import { endSessionsSteps } from "./sessions";
import { updateUserStep } from "./users";

/** What deleting an account takes. */
export function deletionQueries(database: Database) {
  const { orm, tables, batch } = database;
  const {
    links,
    blocks,
    messages,
    identities,
    happenings,
    readings,
    jobs,
    reports,
    retiredNames,
    clubMessages,
    clubNotices,
    doorRequests,
    exercises,
    studiedGames,
  } = tables;
  return {
    /** The waiting mails that hold what someone typed. */
    accountMails: (): Promise<{ key: string; payload: unknown }[]> =>
      orm
        .select({ key: jobs.key, payload: jobs.payload })
        .from(jobs)
        .where(inArray(jobs.kind, ["confirm-mail", "new-address-mail", "reset-mail"])),
    /** Removes all that is personal. The row stays, nameless, for the games that refer to it. */
    anonymise: async (id: string, jobKeys: readonly string[]): Promise<void> => {
      await batch([
        ...endSessionsSteps(database, id),
        orm.delete(links).where(eq(links.userId, id)),
        orm.delete(identities).where(eq(identities.userId, id)),
        orm.delete(happenings).where(eq(happenings.userId, id)),
        orm.delete(jobs).where(inArray(jobs.key, [...jobKeys])),
        ...eraseTypedSteps(database, id),
        orm.delete(readings).where(eq(readings.userId, id)),
        ...[messages, clubMessages, clubNotices, exercises, studiedGames].map((table) =>
          orm.delete(table).where(eq(table.userId, id)),
        ),
        orm.delete(doorRequests).where(or(eq(doorRequests.askerId, id), eq(doorRequests.guestId, id))),
        orm.delete(reports).where(eq(reports.subjectId, id)),
        orm.update(reports).set({ reporterId: null }).where(eq(reports.reporterId, id)),
        orm.update(retiredNames).set({ userId: null, name: null }).where(eq(retiredNames.userId, id)),
        orm.delete(blocks).where(or(eq(blocks.userId, id), eq(blocks.blockedId, id))),
        updateUserStep(database, id, {
          name: null,
          nameKey: null,
          looseName: null,
          passwordHash: null,
          email: null,
          emailConfirmed: false,
          pendingEmail: null,
          timeZone: "UTC",
          timeZoneIsChosen: false,
          language: null,
          languageIsChosen: false,
          colour: null,
          emoji: null,
          lastChoices: null,
          holidays: null,
          silencedAt: null,
          suspendedAt: null,
          isOwner: false,
        }),
      ]);
    },
  };
}
