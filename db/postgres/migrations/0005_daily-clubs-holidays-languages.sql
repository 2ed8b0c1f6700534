CREATE TABLE "club_games" (
	"club_id" text NOT NULL,
	"game_id" text NOT NULL,
	"ended_at" bigint NOT NULL,
	CONSTRAINT "club_games_club_id_game_id_pk" PRIMARY KEY("club_id","game_id")
);
--> statement-breakpoint
CREATE TABLE "club_members" (
	"club_id" text NOT NULL,
	"user_id" text NOT NULL,
	"joined_at" bigint NOT NULL,
	CONSTRAINT "club_members_club_id_user_id_pk" PRIMARY KEY("club_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "clubs" (
	"id" text PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"owner_id" text NOT NULL,
	"code" text NOT NULL,
	"is_renewed" boolean NOT NULL,
	"size" integer NOT NULL,
	"version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "league_entrants" (
	"league_id" text NOT NULL,
	"user_id" text NOT NULL,
	"position" integer NOT NULL,
	"has_left" boolean NOT NULL,
	CONSTRAINT "league_entrants_league_id_user_id_pk" PRIMARY KEY("league_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "leagues" (
	"id" text PRIMARY KEY NOT NULL,
	"club_id" text NOT NULL,
	"number" integer NOT NULL,
	"status" text NOT NULL,
	"version" integer NOT NULL,
	"rules" text NOT NULL,
	"deadline_days" integer NOT NULL,
	"rounds" json NOT NULL,
	"round" integer NOT NULL,
	"champion_id" text,
	"ended_at" bigint
);
--> statement-breakpoint
CREATE TABLE "daily_days" (
	"day" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "daily_totals" (
	"day" integer NOT NULL,
	"total" integer NOT NULL,
	"players" integer NOT NULL,
	CONSTRAINT "daily_totals_day_total_pk" PRIMARY KEY("day","total")
);
--> statement-breakpoint
CREATE TABLE "daily_tries" (
	"day" integer NOT NULL,
	"user_id" text NOT NULL,
	"game_id" text NOT NULL,
	"total" integer,
	"finished_at" bigint,
	CONSTRAINT "daily_tries_user_id_day_pk" PRIMARY KEY("user_id","day"),
	CONSTRAINT "daily_tries_game_id_unique" UNIQUE("game_id")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" text PRIMARY KEY NOT NULL,
	"reporter_id" text,
	"subject_id" text NOT NULL,
	"text" text NOT NULL,
	"game_id" text,
	"message" integer,
	"at" bigint NOT NULL,
	"dismissed_at" bigint
);
--> statement-breakpoint
CREATE TABLE "retired_names" (
	"id" text PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"user_id" text,
	"name" text,
	"at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "day" integer;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "changed_at" bigint;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "back_at" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "language" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "language_is_chosen" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "holidays" json;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "holidays_version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "silenced_at" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "suspended_at" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "has_new_name" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "club_games" ADD CONSTRAINT "club_games_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_club_id_clubs_id_fk" FOREIGN KEY ("club_id") REFERENCES "public"."clubs"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "club_members" ADD CONSTRAINT "club_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "clubs" ADD CONSTRAINT "clubs_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "league_entrants" ADD CONSTRAINT "league_entrants_league_id_leagues_id_fk" FOREIGN KEY ("league_id") REFERENCES "public"."leagues"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "league_entrants" ADD CONSTRAINT "league_entrants_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "leagues" ADD CONSTRAINT "leagues_champion_id_users_id_fk" FOREIGN KEY ("champion_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_subject_id_users_id_fk" FOREIGN KEY ("subject_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retired_names" ADD CONSTRAINT "retired_names_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "club_games_by_end" ON "club_games" USING btree ("club_id","ended_at");--> statement-breakpoint
CREATE INDEX "club_members_by_user" ON "club_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "league_entrants_by_user" ON "league_entrants" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "leagues_by_club" ON "leagues" USING btree ("club_id","number");--> statement-breakpoint
CREATE INDEX "leagues_by_champion" ON "leagues" USING btree ("champion_id");--> statement-breakpoint
CREATE INDEX "daily_tries_by_total" ON "daily_tries" USING btree ("day","total");--> statement-breakpoint
CREATE INDEX "reports_by_reporter" ON "reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "reports_by_subject" ON "reports" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "retired_names_by_hash" ON "retired_names" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "retired_names_by_user" ON "retired_names" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "bests_by_user" ON "bests" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "blocks_by_blocked" ON "blocks" USING btree ("blocked_id");--> statement-breakpoint
CREATE INDEX "games_by_change" ON "games" USING btree ("changed_at");--> statement-breakpoint
CREATE INDEX "happenings_by_game" ON "happenings" USING btree ("game_id");