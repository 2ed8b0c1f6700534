import type { Database } from "./engine/database";
import { type GameQueries, gameQueries } from "./queries/games";
import { type JobQueries, jobQueries } from "./queries/jobs";
import { type ListQueries, listQueries } from "./queries/lists";
import { type SessionQueries, sessionQueries } from "./queries/sessions";
import { type SocialQueries, socialQueries } from "./queries/social";
import { type StatsQueries, statsQueries } from "./queries/stats";
import { type SubscriptionQueries, subscriptionQueries } from "./queries/subscriptions";
import { type TallyQueries, tallyQueries } from "./queries/tally";
import { type ThrottleQueries, throttleQueries } from "./queries/throttles";
import { type UpkeepQueries, upkeepQueries } from "./queries/upkeep";
import { type UserQueries, userQueries } from "./queries/users";

/** All that use cases may ask of storage. Every write is atomic, so none of them holds a transaction. */
export interface Store {
  readonly users: UserQueries;
  readonly sessions: SessionQueries;
  readonly throttles: ThrottleQueries;
  readonly games: GameQueries;
  readonly lists: ListQueries;
  readonly social: SocialQueries;
  readonly subscriptions: SubscriptionQueries;
  readonly jobs: JobQueries;
  readonly stats: StatsQueries;
  readonly tally: TallyQueries;
  readonly upkeep: UpkeepQueries;
  /** Rejects when the database does not answer. */
  readonly ping: () => Promise<void>;
}

export function createStore(database: Database): Store {
  const { orm, tables } = database;
  return {
    users: userQueries(database),
    sessions: sessionQueries(database),
    throttles: throttleQueries(database),
    games: gameQueries(database),
    lists: listQueries(database),
    social: socialQueries(database),
    subscriptions: subscriptionQueries(database),
    jobs: jobQueries(database),
    stats: statsQueries(database),
    tally: tallyQueries(database),
    upkeep: upkeepQueries(database),
    ping: async () => {
      await orm.select({ id: tables.users.id }).from(tables.users).limit(1);
    },
  };
}
