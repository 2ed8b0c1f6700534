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
ALTER TABLE "games" ADD COLUMN "day" integer;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_tries" ADD CONSTRAINT "daily_tries_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_tries_by_total" ON "daily_tries" USING btree ("day","total");