ALTER TABLE `games` ADD `is_rematch` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE games SET is_rematch = 1 WHERE id IN (SELECT rematch_id FROM games WHERE rematch_id IS NOT NULL);
