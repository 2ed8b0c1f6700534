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
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_reporter_id_users_id_fk" FOREIGN KEY ("reporter_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_subject_id_users_id_fk" FOREIGN KEY ("subject_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "retired_names" ADD CONSTRAINT "retired_names_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_tries_by_total" ON "daily_tries" USING btree ("day","total");--> statement-breakpoint
CREATE INDEX "reports_by_reporter" ON "reports" USING btree ("reporter_id");--> statement-breakpoint
CREATE INDEX "reports_by_subject" ON "reports" USING btree ("subject_id");--> statement-breakpoint
CREATE INDEX "retired_names_by_hash" ON "retired_names" USING btree ("hash");--> statement-breakpoint
CREATE INDEX "retired_names_by_user" ON "retired_names" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "games_by_change" ON "games" USING btree ("changed_at");--> statement-breakpoint
CREATE INDEX "happenings_by_game" ON "happenings" USING btree ("game_id");