ALTER TABLE "games" ADD COLUMN "is_rematch" boolean DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE games SET is_rematch = true WHERE id IN (SELECT rematch_id FROM games WHERE rematch_id IS NOT NULL);
