CREATE TABLE "readings" (
	"user_id" text NOT NULL,
	"game_id" text NOT NULL,
	"version" integer NOT NULL,
	CONSTRAINT "readings_user_id_game_id_pk" PRIMARY KEY("user_id","game_id")
);
--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "colour" integer;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "emoji" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "confirms_scores" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "readings" ADD CONSTRAINT "readings_game_id_games_id_fk" FOREIGN KEY ("game_id") REFERENCES "public"."games"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
-- What was said before there were unread marks counts as read.
INSERT INTO readings (user_id, game_id, version)
SELECT seats.user_id, seats.game_id, games.version FROM seats JOIN games ON games.id = seats.game_id
WHERE seats.user_id IS NOT NULL AND seats.game_id IN (SELECT game_id FROM messages);
