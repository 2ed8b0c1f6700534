CREATE TABLE "receipts" (
	"key" text PRIMARY KEY NOT NULL,
	"subject_id" text NOT NULL,
	"expires_at" bigint NOT NULL
);
--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "club_id" text;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "league_id" text;--> statement-breakpoint
ALTER TABLE "games" DROP COLUMN "submissions";--> statement-breakpoint
-- Until now only a league knew its games.
UPDATE "games" SET "league_id" = "fixture"."league_id", "club_id" = "fixture"."club_id"
FROM (
	SELECT "id" AS "league_id", "club_id", jsonb_path_query("rounds"::jsonb, '$[*][*].gameId') #>> '{}' AS "game_id"
	FROM "leagues"
) AS "fixture"
WHERE "games"."id" = "fixture"."game_id";
