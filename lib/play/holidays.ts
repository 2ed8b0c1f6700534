import type { User } from "@/db/queries/users";
import type { Viewer } from "@/lib/accounts/sessions";
import { dateIn, dayBefore, endOfDay } from "@/lib/base/calendar";
import type { Context } from "@/lib/base/context";
import { inSteps } from "@/lib/base/event-loop";
import { job, type Payloads } from "@/lib/base/job";
import { isRefusal, type Outcome, refuse } from "@/lib/base/refusals";
import { orConflict, retryOnConflict } from "@/lib/base/retry";
import { withinLimits } from "@/lib/base/throttle";
import { DAY, HOUR } from "@/lib/base/time";
import { daysLeft, type Holiday, holidayAt, holidaysSince } from "@/lib/core/game/holiday";
import { alertJob } from "./consequences";

const CHANGES_PER_HOUR = 30;

export interface HolidayView {
  /** While away: when the clocks start again, and the last day before that. */
  readonly away?: { readonly until: number; readonly date: string };
  readonly year: number;
  /** After the present holiday, as it is planned. */
  readonly daysLeft: number;
  /** The dates that can be chosen. None once the year's days are used up. */
  readonly dates?: { readonly first: string; readonly last: string };
}

type HolidayUser = Pick<Viewer, "holidays" | "timeZone">;

/** The holiday that a chosen date would be the end of, which is the present one or a new one, and those before it. */
function planOf(
  { holidays, timeZone }: HolidayUser,
  now: number,
): Omit<Holiday, "until"> & { earlier: Holiday[] } {
  const all = holidays ?? [];
  // Not `holidayAt`: the server that stored it may have a clock that is a little ahead.
  const { from, year } = all.find(({ until }) => until > now) ?? {
    from: now,
    year: Number(dateIn(timeZone, now).slice(0, 4)),
  };
  return { from, year, earlier: all.filter((holiday) => holiday.until <= now && holiday.year >= year - 1) };
}

export function viewHoliday(context: Context, traveller: HolidayUser): HolidayView {
  const { holidays, timeZone } = traveller;
  const now = context.now();
  const { from, year, earlier } = planOf(traveller, now);
  const [first, last] = [
    dateIn(timeZone, now),
    dayBefore(dateIn(timeZone, from + daysLeft(earlier, year) * DAY)),
  ];
  const until = holidayAt(holidays, now)?.until;
  return {
    away: until === undefined ? undefined : { until, date: dateIn(timeZone, until - 1) },
    year,
    daysLeft: daysLeft(holidays ?? [], year),
    dates: first <= last ? { first, last } : undefined,
  };
}

/** Moves the end of the viewer's holiday, or begins one. No end, or the same, writes nothing. */
function endHolidayAt(
  context: Context,
  viewer: Viewer,
  endOf: (user: User, now: number) => Outcome<number | undefined>,
): Promise<Outcome<null>> {
  return retryOnConflict(async () => {
    const user = await context.store.users.byId(viewer.id);
    if (!user) return refuse("sign-in-needed");
    const now = context.now();
    const until = endOf(user, now);
    if (isRefusal(until)) return until;
    if (until === undefined || (until > now && until === user.holidays?.at(-1)?.until)) return null;
    const { earlier, ...holiday } = planOf(user, now);
    const welcome = job("holiday-end", { userId: user.id, until }, until);
    return orConflict(context.store.holidays.replace(user, [...earlier, { ...holiday, until }], [welcome]));
  });
}

/** Stops the viewer's clocks until that date is over where they live. While away, it changes the date. */
export async function goAway(
  context: Context,
  viewer: Viewer,
  { until }: { readonly until: string },
): Promise<Outcome<null>> {
  if (!(await withinLimits(context, { of: ["holiday", viewer.id], most: CHANGES_PER_HOUR, per: HOUR })))
    return refuse("too-often");
  return endHolidayAt(context, viewer, (user) => {
    const { dates } = viewHoliday(context, user);
    if (!dates) return refuse("holiday-used-up");
    if (until < dates.first) return refuse("holiday-past", "until");
    return until > dates.last ? refuse("holiday-too-long", "until") : endOfDay(user.timeZone, until);
  });
}

export function comeBack(context: Context, viewer: Viewer): Promise<Outcome<null>> {
  return endHolidayAt(context, viewer, ({ holidays }, now) => holidayAt(holidays, now) && now);
}

/** Alerts someone who is back to the turns and invitations that wait, unless their holiday's end was moved. */
export async function welcomeBack(
  { store, now }: Context,
  { userId, until }: Payloads["holiday-end"],
): Promise<void> {
  const holiday = (await store.users.byId(userId))?.holidays?.at(-1);
  if (holiday?.until !== until) return;
  for await (const { id, stage, backAt } of inSteps(await store.lists.open(userId, "open"))) {
    // Where they had moved, their alerts were back already.
    const isWaiting =
      (stage === "turn" || stage === "invited") && holidaysSince([holiday], backAt).length > 0;
    const game = isWaiting && (await store.games.load(id));
    if (game) await store.jobs.add([alertJob(game, userId, stage === "turn" ? "turn" : "invitation", now())]);
  }
}
