CREATE TABLE "happenings" (
	"user_id" text NOT NULL,
	"game_id" text NOT NULL,
	"kind" text NOT NULL,
	"at" bigint NOT NULL,
	"other_id" text NOT NULL,
	"is_dismissed" boolean DEFAULT false NOT NULL,
	CONSTRAINT "happenings_user_id_game_id_kind_other_id_pk" PRIMARY KEY("user_id","game_id","kind","other_id")
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "submissions" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "jobs" ADD COLUMN "last_error" text;--> statement-breakpoint
ALTER TABLE "jobs" ADD COLUMN "set_aside_at" bigint;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "loose_name" text;--> statement-breakpoint
ALTER TABLE "happenings" ADD CONSTRAINT "happenings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "happenings" ADD CONSTRAINT "happenings_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "happenings" ADD CONSTRAINT "happenings_other_id_users_id_fk" FOREIGN KEY ("other_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_by_loose_name" ON "users" USING btree ("loose_name");