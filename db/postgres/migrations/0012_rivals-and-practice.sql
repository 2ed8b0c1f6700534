CREATE TABLE "exercises" (
	"user_id" text NOT NULL,
	"game_id" text NOT NULL,
	"round" integer NOT NULL,
	"rolls_left" integer NOT NULL,
	"position" json NOT NULL,
	"played" json NOT NULL,
	"cost" double precision NOT NULL,
	"habit" text,
	"due_at" bigint DEFAULT 0,
	"right_in_a_row" integer DEFAULT 0 NOT NULL,
	"memory" json,
	CONSTRAINT "exercises_user_id_game_id_round_rolls_left_pk" PRIMARY KEY("user_id","game_id","round","rolls_left")
);
--> statement-breakpoint
CREATE TABLE "studied_games" (
	"user_id" text NOT NULL,
	"game_id" text NOT NULL,
	"ended_at" bigint NOT NULL,
	"costs" json,
	CONSTRAINT "studied_games_user_id_game_id_pk" PRIMARY KEY("user_id","game_id")
);
--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "reactions_only" boolean DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX "exercises_by_due" ON "exercises" USING btree ("user_id","due_at","cost");--> statement-breakpoint
CREATE INDEX "studied_games_by_end" ON "studied_games" USING btree ("user_id","ended_at");--> statement-breakpoint
CREATE INDEX "games_by_kind" ON "games" USING btree ("kind","status","created_at");