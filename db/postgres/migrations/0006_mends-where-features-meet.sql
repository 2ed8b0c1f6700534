ALTER TABLE "sessions" ADD COLUMN "signed_in_at" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "copy_of" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "pending_email" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "time_zone_is_chosen" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "league_entrants" ADD COLUMN "is_champion" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "games" ADD COLUMN "is_rematch" boolean DEFAULT false NOT NULL;--> statement-breakpoint
-- Until now a session ended 365 days after its sign-in.
UPDATE "sessions" SET "signed_in_at" = "expires_at" - 31536000000;--> statement-breakpoint
-- Guests were never shown this box, so none has turned it off.
UPDATE "users" SET "alert_by_mail" = true WHERE "is_guest" AND NOT "alert_by_mail";--> statement-breakpoint
-- More letters are folded now. The start works these out again.
UPDATE "users" SET "loose_name" = NULL WHERE "loose_name" ~ '[^ -~]';--> statement-breakpoint
UPDATE "games" SET "is_rematch" = true WHERE "id" IN (SELECT "rematch_id" FROM "games" WHERE "rematch_id" IS NOT NULL);--> statement-breakpoint
UPDATE "league_entrants" SET "is_champion" = true WHERE "user_id" = (SELECT "champion_id" FROM "leagues" WHERE "leagues"."id" = "league_entrants"."league_id");--> statement-breakpoint
ALTER TABLE "leagues" DROP CONSTRAINT "leagues_champion_id_users_id_fk";--> statement-breakpoint
DROP INDEX "leagues_by_champion";--> statement-breakpoint
ALTER TABLE "leagues" DROP COLUMN "champion_id";
